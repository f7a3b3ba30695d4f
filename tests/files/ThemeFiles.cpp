#include "tests/files/ThemeFiles.h"

#include <QDataStream>
#include <QIODevice>
#include <QPainter>

#include <woff2/encode.h>

#include <map>

namespace tsumiki {
namespace {

/// Big-endian, 16 bits each. A number of 32 bits is two of them.
QByteArray fontWords(std::initializer_list<int> words, int zeros = 0)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const int word : words)
        stream << static_cast<quint16>(word);
    return bytes + QByteArray(qsizetype{2} * zeros, 0);
}

QByteArray fontOfTables(const std::map<QByteArray, QByteArray>& tables)
{
    const auto count = static_cast<int>(tables.size());
    QByteArray directory = fontWords({1, 0, count, 128, 3, 16 * count - 128});
    QByteArray contents;
    for (const auto& [tag, table] : tables) {
        const auto offset = static_cast<int>(contents.size()) + 12 + 16 * count;
        const auto size = static_cast<int>(table.size());
        directory += tag + fontWords({0, 0, offset >> 16, offset, size >> 16, size});
        contents += table + QByteArray(-size & 3, 0);
    }
    return directory + contents;
}

} // namespace

QImage windowSkinOf(QSize size)
{
    const bool isOldest = size == QSize(160, 80);
    const bool isXp = size == QSize(192, 128);
    const int back = isOldest ? 32 : isXp ? 128 : size.width() / 2;
    const int frame = isXp ? 64 : back;
    QImage skin(size, QImage::Format_ARGB32);
    skin.fill(isOldest ? Qt::magenta : Qt::transparent);
    QPainter painter(&skin);
    painter.fillRect(0, 0, back, back, QColor("navy"));
    painter.setPen(QPen(Qt::red, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(back + 2, 2, frame - 4, frame - 4);
    painter.fillRect(back + frame / 2 - 4, frame / 2 - 4, 8, 8, Qt::magenta);
    if (isOldest) {
        painter.fillRect(64, 0, 32, 32, QColor("green"));
        painter.fillRect(0, 48, 160, 32, Qt::yellow);
    } else {
        painter.fillRect(back, frame, frame / 2, frame / 2, QColor("green"));
    }
    if (size.width() == size.height()) {
        painter.fillRect(back / 2, back * 3 / 2, 8, 8, Qt::blue);
        painter.fillRect(back, back * 3 / 2, back, back / 2, Qt::yellow);
    }
    painter.end();
    return skin;
}

QImage nineSliceOf(const QColor& middle)
{
    QImage picture(24, 24, QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixelColor(x, y,
                                  x / 8 == 1 && y / 8 == 1       ? middle
                                      : x / 8 == 1 || y / 8 == 1 ? Qt::red
                                                                 : Qt::green);
    }
    return picture;
}

QByteArray blockFont(char16_t first, char16_t last, double width)
{
    constexpr int em = 1000;
    constexpr int top = 800;
    const int advance = qRound(width * em);
    const int glyphs = last - first + 2;
    // One contour of four points, each on the curve. The glyph for what is missing is empty.
    const QByteArray block
        = fontWords({1, 0, 0, advance, top, 3, 0, 0x0101, 0x0101, 0, 0, advance, 0, 0, top, 0, -top}, 1);
    QByteArray places = fontWords({0, 0});
    for (int glyph = 0; glyph < glyphs; ++glyph) {
        const auto offset = static_cast<int>(glyph * block.size());
        places += fontWords({offset >> 16, offset});
    }
    return fontOfTables({
        {"OS/2",
         fontWords({1, advance, 400, 5}, 27)
             + fontWords({0x40, first, last, top, top - em, 0, top, em - top, 0, 1}, 2)},
        {"cmap", fontWords({0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, last, 0xffff, 0, first, 0xffff, 1 - first, 1}, 2)},
        {"glyf", block.repeated(glyphs - 1)},
        {"head", fontWords({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em}, 10) + fontWords({advance, top, 0, 8, 2, 1, 0})},
        {"hhea", fontWords({1, 0, top, top - em, 0, advance, 0, 0, advance, 1}, 7) + fontWords({1})},
        {"hmtx", fontWords({advance}, glyphs)},
        {"loca", places},
        {"maxp", fontWords({1, 0, glyphs, 4, 1, 0, 0, 2}, 8)},
        {"name", fontWords({0, 2,  30, 3,   1,   0x409, 0,   6,   12,  3,   1,   0x409,
                            1, 12, 0,  'B', 'l', 'o',   'c', 'k', 's', '(', 'c', ')'})},
        {"post", fontWords({3}, 15)},
    });
}

QByteArray asWoff2(const QByteArray& font)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(font.constData());
    std::size_t size = woff2::MaxWOFF2CompressedSize(bytes, font.size());
    QByteArray packed(static_cast<qsizetype>(size), 0);
    const bool isPacked
        = woff2::ConvertTTFToWOFF2(bytes, font.size(), reinterpret_cast<std::uint8_t*>(packed.data()), &size);
    return packed.left(isPacked ? static_cast<qsizetype>(size) : 0);
}

} // namespace tsumiki
