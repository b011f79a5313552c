// Working memory that const calls borrow from their object, safely from any number of threads.
#pragma once

#include <swiftroute/detail/compiler.hpp>

#include <atomic>
#include <utility>

namespace swiftroute::detail {

/// Holds objects of any type, made on demand and freed with the pool. A copy starts empty.
/// They sit in a list that only grows, so finding one takes no lock.
class Pool {
    struct Slot {
        explicit Slot(const void* kind) : type(kind) {}
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;
        virtual ~Slot() = default;

        const void* type;
        std::atomic<Slot*> next = nullptr;
        std::atomic<bool> leased = false;
    };

    // Aligned to a cache line, so that threads working in two slots do not slow each other down.
    template <class T>
    struct alignas(64) SlotFor final : Slot {
        SlotFor() : Slot(&tag) {}

        // Its address stands for T. It is not const, because a linker may merge equal constants.
        static inline char tag = 0;
        T value{};
    };

public:
    /// Sole use of one object until the lease ends.
    template <class T>
    class Lease {
    public:
        explicit Lease(SlotFor<T>& slot) : slot_(&slot) {}
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease() { slot_->leased.store(false, std::memory_order_release); }

        T& operator*() const { return slot_->value; }
        T* operator->() const { return &slot_->value; }

    private:
        SlotFor<T>* slot_;
    };

    Pool() = default;
    Pool(const Pool& /*other*/) {}
    Pool(Pool&& other) noexcept : first_(other.first_.exchange(nullptr)) {}
    Pool& operator=(Pool other) noexcept {
        other.first_ = first_.exchange(other.first_);
        return *this;
    }
    ~Pool() {
        for (Slot* slot = first_; slot != nullptr;) {
            delete std::exchange(slot, slot->next);
        }
    }

    /// A T that nobody else is using, as its last user left it.
    template <class T>
    [[nodiscard]] Lease<T> lease() const {
        return Lease<T>(find<T>([](Slot& slot) {
            return !slot.leased.load(std::memory_order_relaxed) &&
                   !slot.leased.exchange(true, std::memory_order_acquire);
        }));
    }

    /// The one T that all callers share. It must do its own locking.
    template <class T>
    [[nodiscard]] T& shared() const {
        return find<T>([](Slot&) { return true; }).value;
    }

private:
    template <class T, class Claim>
    SlotFor<T>& find(Claim claim) const {
        for (std::atomic<Slot*>* link = &first_;;) {
            Slot* slot = link->load(std::memory_order_acquire);
            if (slot == nullptr) {
                slot = extend<T>(*link);
            }
            if (slot->type == &SlotFor<T>::tag && claim(*slot)) {
                return static_cast<SlotFor<T>&>(*slot);
            }
            link = &slot->next;
        }
    }

    /// Appends a new T to the list, unless another thread gets there first.
    template <class T>
    SWIFTROUTE_COLD static Slot* extend(std::atomic<Slot*>& end) {
        Slot* const fresh = new SlotFor<T>();
        Slot* added_meanwhile = nullptr;
        if (end.compare_exchange_strong(added_meanwhile, fresh)) {
            return fresh;
        }
        delete fresh;
        return added_meanwhile;
    }

    mutable std::atomic<Slot*> first_ = nullptr;
};

} // namespace swiftroute::detail
