// Reporting mistakes, with or without exceptions, from code that stays out of the hot paths.
#pragma once

#include <swiftroute/detail/concat.hpp>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "swiftroute relies on infinity: compile it without -ffast-math, or add -fno-finite-math-only"
#endif

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define SWIFTROUTE_HAS_EXCEPTIONS
#endif

namespace swiftroute::detail {

/// Throws `error`; where exceptions are turned off, prints it and aborts.
template <class Error>
[[noreturn]] void raise(const Error& error) {
#ifdef SWIFTROUTE_HAS_EXCEPTIONS
    throw error;
#else
    std::fprintf(stderr, "swiftroute: %s\n", error.what()); // NOLINT(cert-err33-c)
    std::abort();
#endif
}

[[noreturn]] SWIFTROUTE_COLD inline void refuse_with(std::initializer_list<TextPart> parts) {
    raise(std::invalid_argument(join(parts)));
}

/// Refuses a caller's mistake.
template <class... Parts>
[[noreturn]] SWIFTROUTE_COLD void refuse(Parts... parts) {
    refuse_with({TextPart(parts)...});
}

inline void require_not_negative(double value, const char* name) {
    if (!(value >= 0)) {
        refuse(name, " is ", value, ", but must be zero or more");
    }
}

} // namespace swiftroute::detail
