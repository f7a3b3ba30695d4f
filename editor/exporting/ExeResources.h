#pragma once

#include <QByteArrayList>
#include <QImage>

#include <map>

namespace tsumiki {

/// The resources of a 64-bit Windows program, as the PE format has them.
class ExeResources {
public:
    enum Type { Icon = 3, StringTable = 6, RawData = 10, IconGroup = 14, Version = 16, Manifest = 24 };
    enum Language { Neutral = 0, English = 0x409, Japanese = 0x411 };

    void add(Type type, int id, QByteArrayList pieces, Language language = Neutral);
    /// Square pictures of up to 256 pixels, as the program's one icon.
    void addIcon(const QList<QImage>& pictures);
    /// By their ids. Each 16 ids are one resource, so they must come in one call.
    void addStrings(const std::map<int, QString>& strings, Language language);
    /// What Explorer and the Task Manager show of the program, by keys such as `ProductName`.
    void addDescription(const std::map<QString, QString>& facts, Language language);

    /// `program`, which has no resources, with these as its last section. No large piece is copied.
    QByteArrayList joinedTo(QByteArray program) const;

private:
    /// `address` is where it will lie in memory, from the program's start.
    QByteArrayList sectionAt(qsizetype address) const;

    /// By type, id and language, which are the levels of the section's directory.
    std::map<int, std::map<int, std::map<int, QByteArrayList>>> m_resources;
};

} // namespace tsumiki
