#pragma once

#include <QByteArray>

namespace tsumiki {

/// One version of a file, kept as only the stretch in which it differs from another.
class KeptBytes {
public:
    KeptBytes(const QByteArray& bytes, const QByteArray& other);

    /// `other` is as it was given.
    QByteArray restored(const QByteArray& other) const;
    qsizetype size() const { return m_middle.size() + m_ending.size(); }

private:
    /// How much of the other comes before `m_middle`, and how much between that and `m_ending`.
    qsizetype m_sameBefore = 0;
    qsizetype m_sameAfter = 0;
    QByteArray m_middle;
    /// The last few are always kept, since a checksum there changes with any edit.
    QByteArray m_ending;
};

} // namespace tsumiki
