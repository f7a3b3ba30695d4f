#include "Host.h"

#include "Confinement.h"
#include "Fonts.h"
#include "Services.h"

#include <QImageReader>

#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace tsumiki {
namespace {

constexpr int kPipeBytes = 1 << 20;
constexpr int kHeartbeatMilliseconds = 250;

} // namespace

int Host::run()
{
    // With room for a whole frame, the host need not wait for the window in the middle of one.
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, kPipeBytes);
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, kPipeBytes);
    if (!m_output.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return 1;

    MessageReader reader;
    std::vector<char> chunk(kPipeBytes);
    try {
        for (ssize_t size = 0; (size = read(STDIN_FILENO, chunk.data(), chunk.size())) > 0 && !reader.isBroken();) {
            reader.append({chunk.data(), size});
            while (const std::optional<Message> message = reader.next())
                handle(*message);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tsumiki-host: %s\n", error.what());
        return 1;
    }
    return reader.isBroken() ? 1 : 0;
}

void Host::handle(const Message& message)
{
    m_nanosecondsIn.clear();
    if (message.to == Address::Host) {
        open(Json::parse(message.header));
    } else {
        confineBefore(message);
        deliver(message);
    }

    const auto milliseconds = [&](Address address) { return static_cast<double>(m_nanosecondsIn[address]) / 1e6; };
    send(messageTo(
        Address::Window,
        {{"type", "done"}, {"rulesMs", milliseconds(Address::Rules)}, {"stageMs", milliseconds(Address::Stage)}}));
}

void Host::open(const Json& request)
{
    const Address address = request.at("context");
    m_contexts.erase(address);
    m_contexts[address]
        = std::make_unique<ScriptContext>(embeddedFile(address == Address::Rules ? "rules.js" : "stage.js"),
                                          [this](const ScriptCall& call) { return onScriptCall(call); });
    m_contexts[address]->receive(messageTo(address, {{"type", "texts"}, {"texts", request.at("texts")}}));
    if (address == Address::Stage && !m_isConfined) {
        openUsualFonts();
        // This loads the image plugins.
        QImageReader::supportedImageFormats();
    }
}

/// Only a message for a context can hold anything of a game.
void Host::confineBefore(const Message& message)
{
    if (std::exchange(m_isConfined, true))
        return;
    if (message.to == Address::Stage)
        openFontsNamedIn(message.header);
    confineProcess();
}

void Host::deliver(const Message& message)
{
    ScriptContext& context = *m_contexts.at(message.to);
    for (bool isFirst = true, hasMore = true; hasMore; isFirst = false) {
        announce(message.to);
        QElapsedTimer timer;
        timer.start();
        hasMore = isFirst ? context.receive(message) : context.resume();
        m_nanosecondsIn[message.to] += timer.nsecsElapsed();

        for (; message.to == Address::Rules && !m_forStage.empty(); m_forStage.pop_front())
            deliver(m_forStage.front());
    }
}

/// Tells the window's watchdog that work is going on, and whose, so that it can name a script that hangs.
void Host::announce(Address address)
{
    if (address == m_announced && m_sinceAnnounced.elapsed() < kHeartbeatMilliseconds)
        return;
    m_announced = address;
    m_sinceAnnounced.start();
    send(messageTo(Address::Window, {{"type", "busy"}, {"context", address}}));
}

Message Host::onScriptCall(const ScriptCall& call)
{
    if (call.to == Address::Host)
        return serve(call);

    Message message{call.to, call.header, {}};
    for (const std::span<char> blob : call.blobs) {
        const auto size = static_cast<qsizetype>(blob.size());
        message.blobs << (call.to == Address::Window ? QByteArray::fromRawData(blob.data(), size)
                                                     : QByteArray(blob.data(), size));
    }
    if (call.to == Address::Window)
        send(message);
    else if (call.to == Address::Stage)
        m_forStage.push_back(message);
    return {};
}

void Host::send(const Message& message)
{
    m_output.write(encode(message));
}

} // namespace tsumiki
