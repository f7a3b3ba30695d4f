#include "protocol/Message.h"

#include <QtEndian>

// On the wire: the size of the rest, the address, then the header and each blob behind its own size.
// Every number is 32 bits, little-endian.

namespace tsumiki {
namespace {

constexpr qsizetype kWord = sizeof(quint32);
constexpr qsizetype kMaxMessageBytes = qsizetype{768} * 1024 * 1024;

void appendWord(QByteArray& bytes, qsizetype value)
{
    const quint32_le word(static_cast<quint32>(value));
    bytes.append(reinterpret_cast<const char*>(&word), kWord);
}

qsizetype wordAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromLittleEndian<quint32>(bytes.constData() + offset);
}

} // namespace

QByteArray encode(const Message& message)
{
    const QByteArrayList parts = QByteArrayList{message.header} + message.blobs;
    qsizetype size = kWord;
    for (const QByteArray& part : parts)
        size += kWord + part.size();

    QByteArray bytes;
    bytes.reserve(kWord + size);
    appendWord(bytes, size);
    appendWord(bytes, static_cast<qsizetype>(message.to));
    for (const QByteArray& part : parts) {
        appendWord(bytes, part.size());
        bytes.append(part);
    }
    return bytes;
}

std::optional<Message> MessageReader::next()
{
    if (m_isBroken || m_buffer.size() < 2 * kWord)
        return std::nullopt;
    const qsizetype end = kWord + wordAt(m_buffer, 0);
    const qsizetype address = wordAt(m_buffer, kWord);
    m_isBroken = end > kMaxMessageBytes || address > static_cast<qsizetype>(Address::LaggingSimulation);
    if (m_isBroken || m_buffer.size() < end)
        return std::nullopt;

    QByteArrayList parts;
    qsizetype offset = 2 * kWord;
    while (offset + kWord <= end && wordAt(m_buffer, offset) <= end - offset - kWord) {
        parts << m_buffer.sliced(offset + kWord, wordAt(m_buffer, offset));
        offset += kWord + parts.last().size();
    }
    m_isBroken = offset != end || parts.isEmpty();
    if (m_isBroken)
        return std::nullopt;
    m_buffer = m_buffer.sliced(end);
    return Message{static_cast<Address>(address), parts.takeFirst(), parts};
}

} // namespace tsumiki
