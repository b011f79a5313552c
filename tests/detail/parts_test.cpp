#include "support/catch.hpp"

#include <map>
#include <set>

using namespace support;
using detail::BitPlane, detail::Frontier, detail::PagedArray, detail::Pool, detail::SlotSet, detail::Word;
using detail::count_bits, detail::gallop, detail::left_column, detail::top_row, detail::transposed;

TEST_CASE("A frontier keeps its order for any width and any spread of keys") {
    using Order = Frontier::Order;
    Frontier frontier;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const Order order = std::array{Order::by_bucket, Order::by_key, Order::by_key_item}[seed % 3];
        const double width = std::array{0.0, 1.0 / 256, 1.0, 64.0, 1e-300}[seed % 5];
        const double stride = std::pow(10.0, random.between(-3, 9));
        frontier.restart(order, width);
        std::multiset<std::pair<double, std::uint32_t>> queued;
        double last = 0;
        bool is_right = true;
        for (int turn = 0; turn < 1000; ++turn) {
            if (random.percent(55)) {
                const double key = last + stride * random.below(random.percent(50) ? 3 : 5000);
                frontier.push(key, queued.emplace(key, random.below(1000))->second);
            } else if (frontier.has_next()) {
                is_right = is_right && frontier.lowest_key() <= queued.begin()->first;
                const Frontier::Entry entry = frontier.pop();
                is_right = is_right &&
                           entry.key <= queued.begin()->first + (order == Order::by_bucket ? width : 0) &&
                           (order != Order::by_key_item || entry.item == queued.begin()->second) &&
                           queued.extract({entry.key, entry.item});
                last = entry.key;
            } else {
                is_right = is_right && queued.empty();
            }
        }
        INFO("seed " << seed);
        REQUIRE(is_right);
    }
}

TEST_CASE("A slot set finds the next member round the ring") {
    SlotSet slots;
    slots.insert(70);
    CHECK(slots.next_from(71) == 70);
    slots.insert(4095);
    CHECK(std::vector{slots.next_from(0), slots.next_from(70), slots.next_from(71)} ==
          std::vector<std::size_t>{70, 70, 4095});
    slots.erase(70);
    slots.erase(4095);
    CHECK(slots.empty());
}

TEST_CASE("A bit plane reads and writes across words") {
    BitPlane plane(300);
    plane.write(60, 10, 0b1111'1111'1101);
    CHECK(plane.window(59) == 0b111'1111'1010);
    CHECK(plane.run_after(61) == 8);
    CHECK(plane.run_before(70) == 8);
    CHECK(count_bits(~Word{5}) == 62);
    CHECK(transposed(top_row) == left_column);
}

TEST_CASE("A paged array acts as a map whose missing entries are zero") {
    PagedArray<int> array;
    std::map<std::size_t, int> plain;
    Random random(1);
    for (int turn = 0; turn < 5000; ++turn) {
        const std::size_t index =
            static_cast<std::size_t>(random.below(300)) * 65'536 + static_cast<std::size_t>(random.below(40));
        REQUIRE(std::as_const(array)[index] == plain[index]);
        array[index] = plain[index] = turn;
    }
    array.clear();
    CHECK(std::as_const(array)[plain.begin()->first] == 0);
}

TEST_CASE("A pool lends an object to one user at a time, and a copy starts empty") {
    Pool pool;
    *pool.lease<int>() = 5;
    const auto first = pool.lease<int>();
    CHECK(*first == 5);
    CHECK(*pool.lease<int>() == 0);
    pool.shared<char>() = 'x';
    CHECK(pool.shared<char>() == 'x');
    CHECK(Pool(pool).shared<char>() == 0);
}

TEST_CASE("Galloping finds the last index that works") {
    for (std::size_t last = 3; last < 40; ++last) {
        for (std::size_t limit = 3; limit <= last; ++limit) {
            REQUIRE(gallop(3, last, [&](std::size_t index) { return index <= limit; }) == limit);
        }
    }
}
