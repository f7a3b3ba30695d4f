#include "tests/support/WindowsExe.h"

#include "project/storage/ZipArchive.h"
#include "tests/support/Games.h"

namespace tsumiki {

WindowsExe::WindowsExe(const QByteArray& zip)
{
    FileSet files = must(readZip(zip, [](const auto&) { return Result<>(); }));
    readMe = files["ReadMe.txt"];
    files.erase("ReadMe.txt");
    if (files.size() != 1)
        qFatal("The zip does not hold one program.");
    std::tie(name, bytes) = *files.begin();

    const qint64 header = number(0x3c, 4);
    expect(bytes.startsWith("MZ") && bytes.mid(header, 4) == QByteArray("PE\0\0", 4), "signatures");
    expect(number(header + 4, 2) == 0x8664 && number(header + 24, 2) == 0x20b, "64 bits");
    expect(number(header + 92, 2) == 2, "no console");
    readSections(header);
    for (qint64 at = placeOf(number(header + 144, 4)); number(at + 12, 4) != 0; at += 20)
        imports << bytes.constData() + placeOf(number(at + 12, 4));
    const qint64 root = placeOf(number(header + 152, 4));
    readDirectory(root, root, {});
}

QByteArray WindowsExe::resource(int type, int id, int language) const
{
    const auto found = m_resources.find({type, id, language});
    return found == m_resources.end() ? QByteArray() : found->second;
}

QString WindowsExe::string(int id, int language) const
{
    const QByteArray block = resource(6, id / 16 + 1, language);
    if (block.isEmpty())
        return {};
    const auto* counted = reinterpret_cast<const char16_t*>(block.constData());
    for (int skipped = 0; skipped < id % 16; ++skipped)
        counted += 1 + *counted;
    return QString::fromUtf16(counted + 1, *counted);
}

FileSet WindowsExe::page() const
{
    FileSet files;
    for (int id = 16; !string(id).isEmpty(); ++id)
        files[string(id)] = resource(10, id);
    return files;
}

qint64 WindowsExe::number(qint64 at, int size) const
{
    qint64 value = 0;
    while (size-- > 0)
        value = value << 8 | static_cast<quint8>(bytes.at(at + size));
    return value;
}

qint64 WindowsExe::placeOf(qint64 address) const
{
    for (const Section& section : m_sections) {
        if (address >= section.address && address < section.address + section.size)
            return section.place + address - section.address;
    }
    qFatal("An address is in no section.");
}

void WindowsExe::readSections(qint64 header)
{
    const qint64 memoryStep = number(header + 56, 4);
    qint64 nextAddress = memoryStep;
    qint64 nextPlace = number(header + 84, 4);
    const qint64 table = header + 24 + number(header + 20, 2);
    const qint64 tableEnd = table + 40 * number(header + 6, 2);
    expect(tableEnd <= nextPlace, "the table of sections is within the headers");
    for (qint64 at = table; at < tableEnd; at += 40) {
        const Section section{.address = number(at + 12, 4), .size = number(at + 8, 4), .place = number(at + 20, 4)};
        const qint64 sizeInFile = number(at + 16, 4);
        expect(section.address == nextAddress && section.place == nextPlace, "sections follow one another");
        expect(sizeInFile % number(header + 60, 4) == 0 && sizeInFile >= section.size, "a section is padded");
        nextAddress += (section.size + memoryStep - 1) / memoryStep * memoryStep;
        nextPlace += sizeInFile;
        m_sections.push_back(section);
    }
    expect(nextAddress == number(header + 80, 4) && nextPlace == bytes.size(), "the sizes add up");
}

void WindowsExe::readDirectory(qint64 root, qint64 at, const std::vector<int>& path)
{
    constexpr qint64 isDirectory = 0x80000000;
    for (qint64 index = 0; index < number(at + 14, 2); ++index) {
        const qint64 entry = at + 16 + 8 * index;
        expect(index == 0 || number(entry, 4) > number(entry - 8, 4), "ids ascend");
        std::vector<int> longer = path;
        longer.push_back(static_cast<int>(number(entry, 4)));
        const qint64 target = number(entry + 4, 4);
        expect((target >= isDirectory) == (longer.size() < 3), "three levels");
        if (target >= isDirectory) {
            readDirectory(root, root + target - isDirectory, longer);
        } else {
            expect(number(root + target, 4) % 4 == 0, "data is aligned");
            m_resources[longer] = bytes.mid(placeOf(number(root + target, 4)), number(root + target + 4, 4));
        }
    }
}

void WindowsExe::expect(bool holds, const char* what)
{
    if (!holds)
        faults << what;
}

} // namespace tsumiki
