#include "editor/importing/FitProcess.h"

#include "platform/Process.h"
#include "protocol/Message.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>

namespace tsumiki {
namespace {

constexpr std::chrono::minutes kPatience{10};
constexpr int kPollMilliseconds = 20;
constexpr quint64 kMostMemory = quint64{12} << 30;

QStringList textsOf(const Json& list)
{
    QStringList texts;
    for (const Json& text : list)
        texts << text.get<QString>();
    return texts;
}

} // namespace

Result<Fitted> fitInChildProcess(const QString& path, const Cost& room, const std::atomic<bool>& isCancelled)
{
    QProcess child;
    superviseChild(child, kMostMemory);
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(programPath("tsumiki"), {kFitArgument});
    child.write(toBytes({{"path", path}, {"room", {room.bytes, room.pixels, room.audioBytes}}}));
    child.closeWriteChannel();
    for (const QDeadlineTimer deadline(kPatience);
         child.state() != QProcess::NotRunning && !child.waitForFinished(kPollMilliseconds);) {
        if (isCancelled || deadline.hasExpired())
            child.kill();
    }

    MessageReader reader;
    reader.append(child.readAllStandardOutput());
    const std::optional<Message> answer = reader.next();
    if (!answer || child.exitStatus() != QProcess::NormalExit)
        return failure(Text::tr(
            "the converter crashed or gave up on it. Export it again from its own program, as glb, PNG or Ogg."));
    const Json header = Json::parse(answer->header);
    if (header.contains("error"))
        return failure(header["error"].get<QString>());
    return Fitted{answer->blobs.value(0), textsOf(header["changes"]), textsOf(header["sideFiles"]),
                  header["isSrgb"].is_null() ? std::nullopt : std::optional(header["isSrgb"] == true),
                  header["atlas"].get<QString>()};
}

int serveFitRequest()
{
    // Whatever a library prints must not land in the answer.
    QFile input;
    QFile output;
    if (!openStandardInput(input) || !takeStandardOutput(output))
        return 1;
    const Json request = Json::parse(input.readAll());
    const Json& room = request.at("room");
    const Result<Fitted> fitted = fitFile(request.at("path").get<QString>(), {room.at(0), room.at(1), room.at(2)});
    const Message answer = fitted ? messageTo(Address::Window,
                                              {{"changes", fitted->changes},
                                               {"sideFiles", fitted->sideFiles},
                                               {"isSrgb", fitted->isSrgb ? Json(fitted->isSrgb == true) : Json()},
                                               {"atlas", fitted->atlas}},
                                              {fitted->bytes})
                                  : messageTo(Address::Window, {{"error", fitted.error()}});
    return output.write(encode(answer)) > 0 && output.flush() ? 0 : 1;
}

} // namespace tsumiki
