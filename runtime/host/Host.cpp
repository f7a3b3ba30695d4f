#include "host/Host.h"

#include "host/Fonts.h"
#include "host/Services.h"
#include "platform/Confinement.h"
#include "platform/Process.h"
#include "protocol/Headers.h"

#include <QCoreApplication>
#include <QImageReader>

#include <cstdio>

namespace tsumiki {
namespace {

constexpr int kPipeBytes = 1 << 20;
constexpr int kHeartbeatMilliseconds = 250;

} // namespace

int Host::run()
{
    // With room for a whole frame, the host need not wait for the window in the middle of one.
    widenStandardPipes(kPipeBytes);
    if (!m_output.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        return 1;

    send(messageTo(Address::Window, {{"type", "started"}, {"process", QCoreApplication::applicationPid()}}));
    m_chunk.resize(kPipeBytes);
    try {
        while (readMore()) {
            // Handling one may read more.
            for (; !m_inbox.empty(); m_inbox.pop_front())
                handle(m_inbox.front());
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tsumiki-host: %s\n", error.what());
        return 1;
    }
    return m_reader.isBroken() ? 1 : 0;
}

/// Waits for the window. Returns false once nothing more will come.
bool Host::readMore()
{
    const std::span<char> bytes = m_reader.isBroken() ? std::span<char>() : readStandardInput(m_chunk);
    if (bytes.empty())
        return false;
    m_reader.append({bytes.data(), std::ssize(bytes)});
    while (std::optional<Message> message = m_reader.next())
        m_inbox.push_back(std::move(*message));
    return true;
}

void Host::handle(const Message& message)
{
    m_nanosecondsIn.clear();
    if (message.to == Address::Host) {
        obey(message);
    } else if (message.to == Address::LaggingSimulation) {
        confineBefore(message);
        m_lagging.post(message);
    } else {
        confineBefore(message);
        deliver(message);
    }

    const auto milliseconds = [&](Address address) { return static_cast<double>(m_nanosecondsIn[address]) / 1e6; };
    send(messageTo(
        Address::Window,
        {{"type", "done"}, {"rulesMs", milliseconds(Address::Rules)}, {"sceneMs", milliseconds(Address::Scene)}}));
}

void Host::obey(const Message& message)
{
    // `askWindow` has taken it.
    if (message.header.isEmpty())
        return;
    const Json header = Json::parse(message.header);
    if (header.at("type") == wire::GiveMap::kType)
        keepMap(message);
    else if (header.at("type") == wire::Promote::kType)
        promoteLagging();
    else if (header.at("type") == wire::RequireConfinement::kType)
        requireConfinement();
    else
        open(header);
}

void Host::open(const Json& request)
{
    const auto wanted = wire::fromJson<wire::Open>(request);
    const auto address = static_cast<Address>(wanted.context);
    const auto make = [this, address, texts = request.at("texts")] {
        auto context
            = std::make_unique<ScriptContext>(embeddedFile(address == Address::Scene ? "scene.js" : "rules.js"),
                                              [this](const ScriptCall& call) { return onScriptCall(call); });
        context->receive(messageTo(address, {{"type", "texts"}, {"texts", texts}}));
        return context;
    };
    if (address == Address::LaggingSimulation)
        return m_lagging.open(make);
    if (m_contexts.erase(address) > 0 && address == Address::Rules)
        m_lagging.close();
    m_contexts[address] = make();
    if (address == Address::Scene && !m_isConfined) {
        m_hasFonts = wanted.hasFonts;
        if (m_hasFonts)
            openDefaultFonts();
        // This loads the image plugins.
        QImageReader::supportedImageFormats();
    }
}

void Host::promoteLagging()
{
    std::unique_ptr<ScriptContext>& rules = m_contexts.at(Address::Rules);
    rules = m_lagging.exchangeFor(std::move(rules));
}

void Host::requireConfinement()
{
    // No answer comes, and the window ends the host.
    if (!m_canConfine)
        askWindow(messageOf(Address::Window, wire::Unconfined{}), [](const Json&) { return false; });
}

/// Only a message for a context can hold anything of a game.
void Host::confineBefore(const Message& message)
{
    if (std::exchange(m_isConfined, true))
        return;
    if (message.to == Address::Scene && m_hasFonts)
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

        for (; message.to == Address::Rules && !m_forScene.empty(); m_forScene.pop_front())
            deliver(m_forScene.front());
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
        return answer(call);
    // All that the lagging simulation says has been heard before.
    if (isOnLaggingThread())
        return {};

    Message message{call.to, call.header, {}};
    for (const std::span<char> blob : call.blobs) {
        const auto size = static_cast<qsizetype>(blob.size());
        message.blobs << (call.to == Address::Window ? QByteArray::fromRawData(blob.data(), size)
                                                     : QByteArray(blob.data(), size));
    }
    if (call.to == Address::Window)
        send(message);
    else if (call.to == Address::Scene)
        m_forScene.push_back(message);
    return {};
}

Message Host::answer(const ScriptCall& call)
{
    const Json request = Json::parse(withWholeCharacters(call.header));
    if (request.at("type") == "isLaggingWanted")
        return messageTo(Address::Host, m_lagging.isWanted());
    if (request.at("type") == wire::NeedsAssets::kType && !isOnLaggingThread()) {
        return askWindow({Address::Window, call.header, {}},
                         [](const Json& header) { return header.at("type") == wire::GiveAssets::kType; });
    }
    if (request.at("type") != wire::NeedsMap::kType)
        return serve(request, call.blobs);
    const auto wanted = wire::fromJson<wire::NeedsMap>(request);
    return messageTo(Address::Host, Json(), {fetchMap({wanted.serial, wanted.index})});
}

/// The lagging simulation only goes where the rules have been.
QByteArray Host::fetchMap(MapKey key)
{
    std::unique_lock lock(m_mutex);
    if (!m_maps.contains(key) && !isOnLaggingThread()) {
        lock.unlock();
        keepMap(askWindow(messageOf(Address::Window, wire::NeedsMap{key.first, key.second}), [&](const Json& header) {
            return header.at("type") == wire::GiveMap::kType && MapKey(header.at("serial"), header.at("index")) == key;
        }));
        lock.lock();
    }
    return m_maps.at(key);
}

/// A script cannot wait in the middle of a tick or a frame, so the whole host does.
Message Host::askWindow(const Message& question, const std::function<bool(const Json& header)>& isAnswer)
{
    send(question);
    for (std::size_t at = 0;; ++at) {
        while (at == m_inbox.size()) {
            if (!readMore())
                throw std::runtime_error("the window has gone");
        }
        // An empty message stays in its place, to be answered with `done` in its turn.
        Message& message = m_inbox[at];
        if (message.to == Address::Host && !message.header.isEmpty() && isAnswer(Json::parse(message.header)))
            return std::exchange(message, {Address::Host, {}, {}});
    }
}

void Host::keepMap(const Message& message)
{
    const auto given = wire::fromJson<wire::GiveMap>(Json::parse(message.header));
    const std::scoped_lock lock(m_mutex);
    m_maps.erase(m_maps.begin(), given.keepsOthers ? m_maps.lower_bound({given.serial, 0}) : m_maps.end());
    m_maps[{given.serial, given.index}] = message.blobs.at(0);
}

void Host::send(const Message& message)
{
    m_output.write(encode(message));
}

} // namespace tsumiki
