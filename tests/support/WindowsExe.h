#pragma once

#include "project/storage/Files.h"

#include <QStringList>

namespace tsumiki {

/// Reads an exported Windows game as Windows' loader and our launcher do. It shares no code with the writer.
class WindowsExe {
public:
    static constexpr int kEnglish = 0x409;
    static constexpr int kJapanese = 0x411;

    /// Of the one `.exe` in the zip.
    explicit WindowsExe(const QByteArray& zip);

    /// Empty where its headers, sections and directories are as the loader needs them.
    QStringList faults;
    QString name;
    QByteArray bytes;
    QByteArray readMe;
    /// The DLLs that it needs.
    QStringList imports;

    /// Empty where there is none.
    QByteArray resource(int type, int id, int language = 0) const;
    QString string(int id, int language = 0) const;
    /// What the launcher unpacks.
    FileSet page() const;

private:
    qint64 number(qint64 at, int size) const;
    /// Where an address in memory lies in the file.
    qint64 placeOf(qint64 address) const;
    void readSections(qint64 header);
    void readDirectory(qint64 root, qint64 at, const std::vector<int>& path);
    void expect(bool holds, const char* what);

    struct Section {
        qint64 address = 0;
        qint64 size = 0;
        qint64 place = 0;
    };
    std::vector<Section> m_sections;
    std::map<std::vector<int>, QByteArray> m_resources;
};

} // namespace tsumiki
