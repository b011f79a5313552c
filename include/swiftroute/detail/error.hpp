// Reporting mistakes, with or without exceptions, from code that stays out of the hot paths.
#pragma once

#include <swiftroute/detail/concat.hpp>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace swiftroute::detail {

/// Throws `error`; where exceptions are turned off, prints it and aborts.
template <class Error>
[[noreturn]] void raise(const Error& error) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw error;
#else
    static_cast<void>(std::fprintf(stderr, "swiftroute: %s\n", error.what()));
    std::abort();
#endif
}

/// Refuses a caller's mistake.
template <class... Parts>
[[noreturn]] void refuse(Parts... parts) {
    raise(std::invalid_argument(concat(parts...)));
}

inline void require_not_negative(double value, const char* name) {
    if (!(value >= 0)) {
        refuse(name, " is ", value, ", but must be zero or more");
    }
}

} // namespace swiftroute::detail
