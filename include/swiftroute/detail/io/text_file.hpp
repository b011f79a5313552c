// Reading a text file line by line, with errors that name the file and the line.
#pragma once

#include <swiftroute/detail/io/files.hpp>
#include <swiftroute/detail/io/other_formats.hpp>
#include <swiftroute/detail/io/words.hpp>

#include <algorithm>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace swiftroute::detail {

/// A file's text, and a place in it. Lines may end in LF, CRLF or CR.
class TextFile {
public:
    TextFile(std::istream& in, std::string name) : name_(std::move(name)) {
        constexpr std::streamsize most_reserved = 1 << 26; // A large file may turn out not to be text.
        const std::streamsize size = in ? in.rdbuf()->in_avail() : 0;
        text_.reserve(static_cast<std::size_t>(std::clamp<std::streamsize>(size, 0, most_reserved)));
        for (auto block = read_block(in, text_); !block.empty(); block = read_block(in, text_)) {
            if (block.find('\0') != std::string_view::npos) {
                fail_whole(describe_binary(text_));
            }
        }
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        text_.erase(0, text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        if (trimmed(text_).empty()) {
            fail_whole(in ? "is empty" : "cannot be read");
        }
        rewind();
    }

    [[nodiscard]] std::string_view text() const { return text_; }

    /// Goes back to before the first line.
    void rewind() {
        next_ = 0;
        line_feed_ = text_.find('\n');
        line_ = text().substr(0, 0);
    }

    /// The next line as it stands, even if it is blank.
    [[nodiscard]] std::optional<std::string_view> next_raw_line() {
        if (next_ >= text_.size()) {
            return std::nullopt;
        }
        if (line_feed_ < next_) {
            line_feed_ = text_.find('\n', next_);
        }
        line_ = text().substr(next_, line_feed_ - next_);
        line_ = line_.substr(0, line_.find('\r'));
        next_ += line_.size() + 1;
        next_ += static_cast<std::size_t>(next_ == line_feed_);
        return line_;
    }

    /// The next line that is not blank, without the spaces round it.
    [[nodiscard]] std::optional<std::string_view> next_line() {
        while (next_raw_line()) {
            if (!trimmed(line_).empty()) {
                return trimmed(line_);
            }
        }
        return std::nullopt;
    }

    /// The number, counted from 1, of the line in which a piece of `text()` begins.
    [[nodiscard]] std::size_t line_of(std::string_view piece) const {
        std::size_t line = 1;
        for (const char* letter = text_.data(); letter != piece.data(); ++letter) {
            line += static_cast<std::size_t>(*letter == '\n' || (*letter == '\r' && letter[1] != '\n'));
        }
        return line;
    }

    /// The error names the line of a piece of `text()`.
    [[noreturn]] void fail_at(std::string_view piece, const std::string& cause) const {
        fail_file(name_ + ", line " + std::to_string(line_of(piece)), cause);
    }

    /// The error names the line that was read last.
    [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }

    [[noreturn]] void fail_whole(const std::string& cause) const { fail_file(name_, cause); }

private:
    std::string name_;
    std::string text_;
    std::string_view line_;
    std::size_t next_ = 0;
    std::size_t line_feed_ = 0;
};

} // namespace swiftroute::detail
