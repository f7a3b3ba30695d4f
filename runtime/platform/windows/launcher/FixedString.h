#pragma once

namespace tsumiki::launcher {

/// A text that needs no heap. What does not fit is dropped, and is far longer than any path that Windows would open.
class FixedString {
public:
    static constexpr int kRoom = 4096;

    /// Of the given texts, one after another.
    template<typename... Parts> explicit FixedString(const Parts&... parts)
    {
        m_letters[0] = 0;
        (append(parts), ...);
    }
    FixedString(const FixedString& other) : FixedString(static_cast<const char16_t*>(other)) {}

    operator const char16_t*() const { return m_letters; }
    /// For a call that writes up to `kRoom` letters, with a zero after the last.
    char16_t* buffer() { return m_letters; }
    bool isEmpty() const { return m_letters[0] == 0; }

    void append(const char16_t* text)
    {
        int length = 0;
        while (m_letters[length] != 0)
            ++length;
        while (*text != 0 && length < kRoom - 1)
            m_letters[length++] = *text++;
        m_letters[length] = 0;
    }

private:
    char16_t m_letters[kRoom];
};

} // namespace tsumiki::launcher
