#pragma once

#include "common/Json.h"

#include <QByteArrayList>

#include <optional>

namespace tsumiki {

/// Who a message is for.
enum class Address : quint32 { Window, Host, Rules, Scene, LaggingSimulation };

/// How far back the rules of a scripted game can show a match, and how far behind it the lagging simulation runs.
inline constexpr int kKeptTicks = 900;

/// What a window, its host process and the host's script contexts send each other.
/// `messages.ts` and `replies.ts` in `runtime/script/src/shared` declare every header.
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
