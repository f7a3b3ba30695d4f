#include "media/FontFile.h"

#include "common/SizeLimits.h"

#include <QDataStream>
#include <QIODevice>
#include <QStringList>
#include <QtEndian>

#include <hb-ot.h>
#include <hb-subset.h>
#include <woff2/decode.h>

#include <array>
#include <vector>

namespace tsumiki {
namespace {

template<typename Object> using Owned = std::unique_ptr<Object, void (*)(Object*)>;

Owned<hb_blob_t> blobWith(const QByteArray& bytes)
{
    return {hb_blob_create(bytes.constData(), bytes.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr),
            hb_blob_destroy};
}

QByteArray fileOfFace(hb_face_t* face)
{
    const Owned<hb_blob_t> blob(hb_face_reference_blob(face), hb_blob_destroy);
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return {data, size};
}

QString nameIn(hb_face_t* face, hb_ot_name_id_t id)
{
    std::string text(hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1, '\0');
    auto size = static_cast<unsigned>(text.size());
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, text.data());
    return QString::fromUtf8(text.data(), size).trimmed();
}

/// Empty where it is damaged.
QByteArray unpackedWoff2(const QByteArray& bytes)
{
    std::string font;
    woff2::WOFF2StringOut out(&font);
    out.SetMaxSize(limits::kUnpackedFontBytes);
    const bool isWhole
        = woff2::ConvertWOFF2ToTTF(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size(), &out);
    return isWhole ? QByteArray::fromStdString(font) : QByteArray();
}

/// HarfBuzz makes do with what there is of a table, but a browser refuses the font.
bool hasWholeTables(const QByteArray& font)
{
    constexpr qsizetype headerSize = 12;
    constexpr qsizetype entrySize = 16;
    if (font.size() < headerSize)
        return false;
    const qsizetype end = headerSize + entrySize * qFromBigEndian<quint16>(font.constData() + 4);
    for (qsizetype at = headerSize; at < end; at += entrySize) {
        const auto number = [&](int place) { return qint64{qFromBigEndian<quint32>(font.constData() + at + place)}; };
        if (end > font.size() || number(8) + number(12) > font.size())
            return false;
    }
    return true;
}

bool hasTable(hb_face_t* face, const char* tag)
{
    const Owned<hb_blob_t> table(hb_face_reference_table(face, hb_tag_from_string(tag, -1)), hb_blob_destroy);
    return hb_blob_get_length(table.get()) > 0;
}

/// A `name` table, in Windows's encoding, which every system reads.
QByteArray nameTableFor(const QString& family)
{
    const std::array<std::pair<quint16, QString>, 4> names{{{HB_OT_NAME_ID_FONT_FAMILY, family},
                                                            {HB_OT_NAME_ID_FONT_SUBFAMILY, "Regular"},
                                                            {HB_OT_NAME_ID_FULL_NAME, family},
                                                            {HB_OT_NAME_ID_POSTSCRIPT_NAME, family}}};
    constexpr quint16 windows = 3;
    constexpr quint16 unicode = 1;
    constexpr quint16 english = 0x409;
    QByteArray table;
    QDataStream stream(&table, QIODevice::WriteOnly);
    stream << quint16{0} << quint16{names.size()} << quint16{6 + 12 * names.size()};
    QString texts;
    for (const auto& [id, text] : names) {
        stream << windows << unicode << english << id << static_cast<quint16>(2 * text.size())
               << static_cast<quint16>(2 * texts.size());
        texts += text;
    }
    for (const QChar letter : texts)
        stream << letter;
    return table;
}

} // namespace

FontFile::FontFile(const QByteArray& unpacked) : m_face(hb_face_create(blobWith(unpacked).get(), 0), hb_face_destroy) {}

Result<FontFile> FontFile::read(const QByteArray& bytes)
{
    const QByteArray unpacked = bytes.startsWith("wOF2") ? unpackedWoff2(bytes) : bytes;
    if (!hasWholeTables(unpacked))
        return failure(Text::tr("the font is cut short, or cannot be unpacked"));
    FontFile font(unpacked);
    const auto has = [&](const char* tag) { return hasTable(font.m_face.get(), tag); };
    if (!has("head") || !has("hhea") || !has("hmtx") || !(has("glyf") || has("CFF ") || has("CFF2")))
        return failure(Text::tr("the font has no outlines"));
    if (hb_face_get_glyph_count(font.m_face.get()) == 0 || font.characters().empty())
        return failure(Text::tr("the font has no characters"));
    return font;
}

qint64 FontFile::unpackedSize(const QByteArray& bytes)
{
    if (!bytes.startsWith("wOF2"))
        return bytes.size();
    return static_cast<qint64>(
        woff2::ComputeWOFF2FinalSize(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size()));
}

QString FontFile::family() const
{
    return nameIn(m_face.get(), HB_OT_NAME_ID_FONT_FAMILY);
}

QString FontFile::notice() const
{
    QStringList lines;
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_COPYRIGHT, HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL})
        lines << nameIn(m_face.get(), id);
    lines.removeAll(QString());
    return lines.join("\n\n");
}

Characters FontFile::characters() const
{
    const Owned<hb_set_t> all(hb_set_create(), hb_set_destroy);
    hb_face_collect_unicodes(m_face.get(), all.get());
    Characters characters;
    for (hb_codepoint_t each = HB_SET_VALUE_INVALID; hb_set_next(all.get(), &each) != 0;)
        characters.insert(characters.end(), each);
    return characters;
}

std::optional<double> FontFile::meanWidth(const QString& sample) const
{
    const Owned<hb_font_t> font(hb_font_create(m_face.get()), hb_font_destroy);
    double sum = 0;
    int count = 0;
    for (const char32_t character : sample.toUcs4()) {
        if (hb_codepoint_t glyph = 0; hb_font_get_nominal_glyph(font.get(), character, &glyph) != 0) {
            sum += hb_font_get_glyph_h_advance(font.get(), glyph);
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count / hb_face_get_upem(m_face.get())) : std::nullopt;
}

double FontFile::lineHeight() const
{
    const Owned<hb_font_t> font(hb_font_create(m_face.get()), hb_font_destroy);
    hb_font_extents_t extents{};
    hb_font_get_h_extents(font.get(), &extents);
    return static_cast<double>(extents.ascender - extents.descender + extents.line_gap)
        / hb_face_get_upem(m_face.get());
}

QByteArray FontFile::subset(const Characters& wanted) const
{
    const Owned<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    for (const char32_t character : wanted)
        hb_set_add(hb_subset_input_unicode_set(input.get()), character);
    // Licences ask that their notices stay in the file.
    hb_set_add_range(hb_subset_input_set(input.get(), HB_SUBSET_SETS_NAME_ID), HB_OT_NAME_ID_LICENSE,
                     HB_OT_NAME_ID_LICENSE_URL);
    // Plain outlines deflate best.
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE);
    const Owned<hb_face_t> cut(hb_subset_or_fail(m_face.get(), input.get()), hb_face_destroy);
    return cut ? fileOfFace(cut.get()) : QByteArray();
}

QByteArray FontFile::renamed(const QString& family) const
{
    std::vector<hb_tag_t> tags(hb_face_get_table_tags(m_face.get(), 0, nullptr, nullptr));
    auto count = static_cast<unsigned>(tags.size());
    hb_face_get_table_tags(m_face.get(), 0, &count, tags.data());
    const hb_tag_t names = hb_tag_from_string("name", -1);
    std::erase(tags, names);
    const Owned<hb_face_t> copy(hb_face_builder_create(), hb_face_destroy);
    for (const hb_tag_t tag : tags) {
        const Owned<hb_blob_t> table(hb_face_reference_table(m_face.get(), tag), hb_blob_destroy);
        hb_face_builder_add_table(copy.get(), tag, table.get());
    }
    hb_face_builder_add_table(copy.get(), names, blobWith(nameTableFor(family)).get());
    return fileOfFace(copy.get());
}

} // namespace tsumiki
