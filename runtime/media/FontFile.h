#pragma once

#include "common/Result.h"

#include <memory>
#include <optional>
#include <set>

struct hb_face_t;

namespace tsumiki {

using Characters = std::set<char32_t>;

/// A TrueType or OpenType font, which may have come packed as WOFF2. Copies share it.
class FontFile {
public:
    /// A failure says in a few words what is damaged.
    static Result<FontFile> read(const QByteArray& bytes);
    /// As its header says, for a WOFF2 file.
    static qint64 unpackedSize(const QByteArray& bytes);

    QString family() const;
    /// What it says of its copyright and its licence.
    QString notice() const;
    Characters characters() const;
    /// The mean width of those of `sample`'s characters that it has, in ems.
    std::optional<double> meanWidth(const QString& sample) const;
    /// From one line to the next, in ems.
    double lineHeight() const;

    /// A font file with only these characters. It is empty if the font's outlines are damaged.
    QByteArray subset(const Characters& wanted) const;
    /// A font file that is the only member of this family, so that no installed font is taken for it.
    QByteArray renamed(const QString& family) const;

private:
    explicit FontFile(const QByteArray& unpacked);

    std::shared_ptr<hb_face_t> m_face;
};

} // namespace tsumiki
