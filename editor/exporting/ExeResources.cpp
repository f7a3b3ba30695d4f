#include "editor/exporting/ExeResources.h"

#include "web/PageParts.h"

#include <QtEndian>

#include <array>

namespace tsumiki {
namespace {

/// Places in the PE header.
constexpr qsizetype kSectionCountAt = 6;
constexpr qsizetype kOptionalHeaderSizeAt = 20;
constexpr qsizetype kOptionalHeaderAt = 24;
constexpr qsizetype kDataSizeAt = kOptionalHeaderAt + 8;
constexpr qsizetype kMemoryAlignmentAt = kOptionalHeaderAt + 32;
constexpr qsizetype kFileAlignmentAt = kOptionalHeaderAt + 36;
constexpr qsizetype kImageSizeAt = kOptionalHeaderAt + 56;
constexpr qsizetype kResourceTableAt = kOptionalHeaderAt + 128;
/// In the file.
constexpr qsizetype kPeHeaderPlaceAt = 0x3c;
constexpr qsizetype kSectionHeaderBytes = 40;
constexpr qsizetype kDataEntryBytes = 16;

template<typename Number> QByteArray littleEndian(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        const auto stored = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

QByteArray utf16Of(const QString& text)
{
    QByteArray bytes;
    for (const QChar unit : text)
        bytes += littleEndian<quint16>({unit.unicode()});
    return bytes;
}

qsizetype alignedTo(qsizetype step, qsizetype size)
{
    return (size + step - 1) / step * step;
}

QByteArray paddedTo(qsizetype step, const QByteArray& bytes)
{
    return bytes.leftJustified(alignedTo(step, bytes.size()), '\0');
}

qsizetype sizeOfPieces(const QByteArrayList& pieces)
{
    qsizetype size = 0;
    for (const QByteArray& piece : pieces)
        size += piece.size();
    return size;
}

void padPieces(QByteArrayList& pieces, qsizetype step)
{
    const qsizetype size = sizeOfPieces(pieces);
    if (size % step != 0)
        pieces << QByteArray(step - size % step, '\0');
}

/// A node of the tree in a version resource. The length of a text counts its letters, and that of any other value
/// bytes.
QByteArray versionNode(const QString& key, bool isText, const QByteArray& value, const QByteArrayList& children = {})
{
    QByteArray node = littleEndian<quint16>({0, value.size() / (isText ? 2 : 1), isText ? 1 : 0});
    node = paddedTo(4, node + utf16Of(key + QChar())) + value;
    for (const QByteArray& child : children)
        node = paddedTo(4, node) + child;
    return node.replace(0, 2, littleEndian<quint16>({node.size()}));
}

qsizetype directoryBytes(std::size_t entries)
{
    return 16 + 8 * static_cast<qsizetype>(entries);
}

QByteArray directoryHeader(std::size_t entries)
{
    return QByteArray(14, '\0') + littleEndian<quint16>({static_cast<qint64>(entries)});
}

} // namespace

void ExeResources::add(Type type, int id, QByteArrayList pieces, Language language)
{
    m_resources[type][id][language] = std::move(pieces);
}

void ExeResources::addIcon(const QList<QImage>& pictures)
{
    QByteArray group = littleEndian<quint16>({0, 1, pictures.size()});
    for (int id = 1; id <= pictures.size(); ++id) {
        const QImage& picture = pictures[id - 1];
        const QByteArray png = imageFile(picture, "png");
        add(Icon, id, {png});
        // A side of 256 is written as 0. One plane, of 32 bits.
        group += littleEndian<quint8>({picture.width(), picture.height(), 0, 0}) + littleEndian<quint16>({1, 32})
            + littleEndian<quint32>({png.size()}) + littleEndian<quint16>({id});
    }
    add(IconGroup, 1, {group});
}

void ExeResources::addStrings(const std::map<int, QString>& strings, Language language)
{
    constexpr int perBlock = 16;
    std::map<int, std::array<QString, perBlock>> blocks;
    for (const auto& [id, text] : strings)
        blocks[id / perBlock + 1][id % perBlock] = text;
    for (const auto& [number, texts] : blocks) {
        QByteArray block;
        for (const QString& text : texts)
            block += littleEndian<quint16>({text.size()}) + utf16Of(text);
        add(StringTable, number, {block}, language);
    }
}

void ExeResources::addDescription(const std::map<QString, QString>& facts, Language language)
{
    constexpr int unicode = 1200;
    QByteArrayList strings;
    for (const auto& [key, text] : facts)
        strings << versionNode(key, true, utf16Of(text + QChar()));
    const QString table = QString::number(language << 16 | unicode, 16).rightJustified(8, '0');
    // The signature and the structure's version; version 1.0 of the file and the product; an application for Windows
    // NT.
    const QByteArray fixed
        = littleEndian<quint32>({0xfeef04bd, 0x10000, 0x10000, 0, 0x10000, 0, 0x3f, 0, 0x40004, 1, 0, 0, 0});
    const QByteArray translation = versionNode("Translation", false, littleEndian<quint16>({language, unicode}));
    add(Version, 1,
        {versionNode("VS_VERSION_INFO", false, fixed,
                     {versionNode("StringFileInfo", true, {}, {versionNode(table, true, {}, strings)}),
                      versionNode("VarFileInfo", true, {}, {translation})})},
        language);
}

QByteArrayList ExeResources::sectionAt(qsizetype address) const
{
    // The directories of each level follow one another. Then comes an entry for each resource, and then the data.
    const qsizetype idsAt = directoryBytes(m_resources.size());
    qsizetype languagesAt = idsAt;
    qsizetype languageBytes = 0;
    qsizetype count = 0;
    for (const auto& [type, ofType] : m_resources) {
        languagesAt += directoryBytes(ofType.size());
        for (const auto& [id, ofId] : ofType) {
            languageBytes += directoryBytes(ofId.size());
            count += std::ssize(ofId);
        }
    }
    const qsizetype entriesAt = languagesAt + languageBytes;
    qsizetype dataAt = entriesAt + count * kDataEntryBytes;

    constexpr qint64 isDirectory = 0x80000000;
    QByteArray types = directoryHeader(m_resources.size());
    QByteArray ids;
    QByteArray languages;
    QByteArray entries;
    QByteArrayList data;
    for (const auto& [type, ofType] : m_resources) {
        types += littleEndian<quint32>({type, isDirectory + idsAt + ids.size()});
        ids += directoryHeader(ofType.size());
        for (const auto& [id, ofId] : ofType) {
            ids += littleEndian<quint32>({id, isDirectory + languagesAt + languages.size()});
            languages += directoryHeader(ofId.size());
            for (auto [language, pieces] : ofId) {
                languages += littleEndian<quint32>({language, entriesAt + entries.size()});
                entries += littleEndian<quint32>({address + dataAt, sizeOfPieces(pieces), 0, 0});
                padPieces(pieces, 8);
                dataAt += sizeOfPieces(pieces);
                data += pieces;
            }
        }
    }
    return QByteArrayList{types + ids + languages + entries} + data;
}

QByteArrayList ExeResources::joinedTo(QByteArray program) const
{
    const qsizetype header = qFromLittleEndian<quint32>(program.constData() + kPeHeaderPlaceAt);
    const auto shortAt = [&](qsizetype at) -> qsizetype { return qFromLittleEndian<quint16>(&program[header + at]); };
    const auto longAt = [&](qsizetype at) -> qsizetype { return qFromLittleEndian<quint32>(&program[header + at]); };
    const auto put = [&](qsizetype at, const QByteArray& bytes) { program.replace(header + at, bytes.size(), bytes); };

    const qsizetype address = longAt(kImageSizeAt);
    QByteArrayList section = sectionAt(address);
    const qsizetype size = sizeOfPieces(section);
    padPieces(section, longAt(kFileAlignmentAt));
    const qsizetype sizeInFile = sizeOfPieces(section);

    constexpr qint64 readOnlyData = 0x40000040;
    const qsizetype sections = shortAt(kSectionCountAt);
    put(kOptionalHeaderAt + shortAt(kOptionalHeaderSizeAt) + sections * kSectionHeaderBytes,
        paddedTo(8, ".rsrc")
            + littleEndian<quint32>({size, address, sizeInFile, program.size(), 0, 0, 0, readOnlyData}));
    put(kSectionCountAt, littleEndian<quint16>({sections + 1}));
    put(kDataSizeAt, littleEndian<quint32>({longAt(kDataSizeAt) + sizeInFile}));
    put(kImageSizeAt, littleEndian<quint32>({alignedTo(longAt(kMemoryAlignmentAt), address + size)}));
    put(kResourceTableAt, littleEndian<quint32>({address, size}));
    return QByteArrayList{program} + section;
}

} // namespace tsumiki
