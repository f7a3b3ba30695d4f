#include "player/Bitmap.h"

#include "player/Base64.h"

#include "player/screens/Colours.h"

#include <algorithm>
#include <array>
#include <bit>

// A page's module has no zlib, and has no room for it. These pictures are flat colours, for which runs are enough.

namespace tsumiki::player {
namespace {

/// Writes one block of deflate's fixed codes (RFC 1951).
class RunDeflater {
public:
    explicit RunDeflater(std::string_view bytes)
    {
        constexpr std::size_t shortestRun = 3;
        constexpr std::size_t longestRun = 257;
        constexpr int lastBlockWithFixedCodes = 0b011;
        constexpr int endOfBlock = 256;
        putBits(lastBlockWithFixedCodes, 3);
        for (std::size_t at = 0; at < bytes.size();) {
            std::size_t run = 0;
            while (at > 0 && run < longestRun && at + run < bytes.size() && bytes[at + run] == bytes[at - 1])
                ++run;
            if (run >= shortestRun)
                putRepeat(static_cast<unsigned>(run - shortestRun));
            else
                putSymbol(static_cast<std::uint8_t>(bytes[at]));
            at += run >= shortestRun ? run : 1;
        }
        putSymbol(endOfBlock);
    }

    const std::string& bytes() const { return m_bytes; }

private:
    /// The lowest first.
    void putBits(unsigned bits, int count)
    {
        for (int bit = 0; bit < count; ++bit, ++m_bitCount) {
            if (m_bitCount % 8 == 0)
                m_bytes += '\0';
            m_bytes.back() = static_cast<char>(m_bytes.back() | (bits >> bit & 1) << m_bitCount % 8);
        }
    }
    /// The highest first.
    void putCode(unsigned code, int length)
    {
        while (length-- > 0)
            putBits(code >> length, 1);
    }
    void putSymbol(unsigned symbol)
    {
        if (symbol < 144)
            putCode(0x30 + symbol, 8);
        else if (symbol < 256)
            putCode(0x190 + symbol - 144, 9);
        else if (symbol < 280)
            putCode(symbol - 256, 7);
        else
            putCode(0xc0 + symbol - 280, 8);
    }
    /// Of the last byte, for 3 and `more` times.
    void putRepeat(unsigned more)
    {
        const int extraBits = std::max(static_cast<int>(std::bit_width(more)) - 3, 0);
        putSymbol(257 + 4 * extraBits + (more >> extraBits));
        putBits(more, extraBits);
        // A distance of 1.
        putCode(0, 5);
    }

    std::string m_bytes;
    int m_bitCount = 0;
};

std::string bigEndian(std::uint32_t number)
{
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string zlibStreamOf(std::string_view bytes)
{
    constexpr std::uint32_t adlerPrime = 65521;
    std::uint32_t sum = 1;
    std::uint32_t sumOfSums = 0;
    for (const char byte : bytes) {
        sum = (sum + static_cast<std::uint8_t>(byte)) % adlerPrime;
        sumOfSums = (sumOfSums + sum) % adlerPrime;
    }
    return "\x78\x01" + RunDeflater(bytes).bytes() + bigEndian(sumOfSums << 16 | sum);
}

std::string pngChunk(const char* type, const std::string& data)
{
    const std::string body = type + data;
    std::uint32_t crc = ~0U;
    for (const char byte : body) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
    }
    return bigEndian(static_cast<std::uint32_t>(data.size())) + body + bigEndian(~crc);
}

} // namespace

Bitmap::Bitmap(int width, int height)
    : m_width(width), m_height(height), m_pixels(static_cast<std::size_t>(width) * height)
{
}

void Bitmap::fillSquare(int x, int y, int side, Colour colour)
{
    for (int row = std::max(y, 0); row < std::min(y + side, m_height); ++row) {
        for (int column = std::max(x, 0); column < std::min(x + side, m_width); ++column)
            m_pixels[row * m_width + column] = colour;
    }
}

void Bitmap::blend(int x, int y, Colour colour, double cover)
{
    const double over = std::clamp(cover, 0.0, 1.0) * (colour >> 24);
    if (x < 0 || y < 0 || x >= m_width || y >= m_height || over < 1)
        return;
    Colour& pixel = m_pixels[y * m_width + x];
    const double alpha = over + (pixel >> 24) * (1 - over / 255);
    pixel = withAlpha(mixed(pixel, colour, over / alpha), static_cast<Colour>(std::min(alpha + 0.001, 255.0)));
}

std::string Bitmap::dataUrl() const
{
    // Each byte is told by how it differs from the one above it.
    constexpr char filterUp = 2;
    std::string rows;
    for (int at = 0; at < std::ssize(m_pixels); ++at) {
        if (at % m_width == 0)
            rows += filterUp;
        const Colour above = at < m_width ? 0 : m_pixels[at - m_width];
        for (const int shift : {16, 8, 0, 24})
            rows += static_cast<char>((m_pixels[at] >> shift) - (above >> shift));
    }
    const std::string eightBitsWithAlpha{8, 6, 0, 0, 0};
    return "data:image/png;base64,"
        + base64Of("\x89PNG\r\n\x1a\n" + pngChunk("IHDR", bigEndian(m_width) + bigEndian(m_height) + eightBitsWithAlpha)
                   + pngChunk("IDAT", zlibStreamOf(rows)) + pngChunk("IEND", {}));
}

} // namespace tsumiki::player
