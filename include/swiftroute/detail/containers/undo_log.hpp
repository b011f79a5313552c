// Changes to words of bits that can all be taken back.
#pragma once

#include <swiftroute/detail/containers/bit_plane.hpp>
#include <swiftroute/detail/containers/buffer.hpp>

namespace swiftroute::detail {

class UndoLog {
public:
    /// `word` must stay where it is until `undo`.
    void assign(Word& word, Word value) {
        changes_.push_back({&word, word});
        word = value;
    }

    void undo() {
        for (const Change* change = changes_.end(); change != changes_.begin();) {
            --change;
            *change->word = change->before;
        }
        changes_.clear();
    }

private:
    struct Change {
        Word* word;
        Word before;
    };

    Buffer<Change> changes_;
};

} // namespace swiftroute::detail
