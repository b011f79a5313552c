// Saying which query of a batch has failed.
#pragma once

#include <swiftroute/detail/concat.hpp>
#include <swiftroute/detail/error.hpp>

#include <cstddef>
#include <exception>
#include <new>
#include <stdexcept>

namespace swiftroute::detail {

/// Returns `query()`, and puts its number in front of the message of any error.
template <class Query>
[[nodiscard]] auto numbering_errors([[maybe_unused]] std::size_t number, Query query) {
#ifdef SWIFTROUTE_HAS_EXCEPTIONS
    try {
        return query();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::invalid_argument& error) {
        std::throw_with_nested(std::invalid_argument(concat("query ", number, ": ", error.what())));
    } catch (const std::exception& error) {
        std::throw_with_nested(std::runtime_error(concat("query ", number, ": ", error.what())));
    }
#else
    return query();
#endif
}

} // namespace swiftroute::detail
