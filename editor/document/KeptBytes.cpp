#include "editor/document/KeptBytes.h"

#include <algorithm>

namespace tsumiki {
namespace {

constexpr qsizetype kEndingBytes = 32;
/// They are compared this many at a time.
constexpr qsizetype kComparedBytes = 256;

QByteArrayView withoutEnding(const QByteArray& bytes)
{
    return QByteArrayView(bytes).chopped(std::min(bytes.size(), kEndingBytes));
}

} // namespace

KeptBytes::KeptBytes(const QByteArray& bytes, const QByteArray& other)
{
    QByteArrayView mine = withoutEnding(bytes);
    QByteArrayView theirs = withoutEnding(other);
    m_ending = QByteArrayView(bytes).sliced(mine.size()).toByteArray();
    const auto haveMore = [&] { return std::min(mine.size(), theirs.size()) >= kComparedBytes; };
    for (; haveMore() && mine.first(kComparedBytes) == theirs.first(kComparedBytes); m_sameBefore += kComparedBytes) {
        mine = mine.sliced(kComparedBytes);
        theirs = theirs.sliced(kComparedBytes);
    }
    for (; haveMore() && mine.last(kComparedBytes) == theirs.last(kComparedBytes); m_sameAfter += kComparedBytes) {
        mine.chop(kComparedBytes);
        theirs.chop(kComparedBytes);
    }
    m_middle = mine.toByteArray();
}

QByteArray KeptBytes::restored(const QByteArray& other) const
{
    const QByteArrayView theirs = withoutEnding(other);
    QByteArray bytes;
    bytes.reserve(m_sameBefore + m_sameAfter + size());
    bytes.append(theirs.first(m_sameBefore)).append(m_middle).append(theirs.last(m_sameAfter)).append(m_ending);
    return bytes;
}

} // namespace tsumiki
