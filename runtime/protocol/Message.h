#pragma once

#include "Json.h"

#include <QByteArrayList>

#include <optional>

namespace tsumiki {

/// Who a message is for. `runtime/script/src/shared/port.ts` has the same numbers.
enum class Address : quint32 { Window, Host, Rules, Stage };

/// What a window, its host process and the host's two script contexts send each other.
/// `runtime/script/src/shared/messages.ts` declares every header.
struct Message {
    Address to = Address::Window;
    /// JSON text of an object with a `type`. Whoever only passes a message on need not parse it.
    QByteArray header;
    QByteArrayList blobs;
};

inline Message messageTo(Address to, const Json& header, const QByteArrayList& blobs = {})
{
    return {to, toBytes(header), blobs};
}

QByteArray encode(const Message& message);

/// Cuts a stream of bytes back into messages.
class MessageReader {
public:
    void append(QByteArrayView bytes) { m_buffer.append(bytes); }
    /// The next whole message, if one has arrived.
    std::optional<Message> next();
    /// True for good once the stream held something that is not a message.
    bool isBroken() const { return m_isBroken; }

private:
    QByteArray m_buffer;
    bool m_isBroken = false;
};

} // namespace tsumiki
