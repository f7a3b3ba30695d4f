#include "Session.h"

#include "Choices.h"
#include "JsonText.h"
#include "Loading.h"
#include "ScriptTexts.h"

#include <QEventLoop>

namespace tsumiki {
namespace {

/// The script layer's messages in the user's language.
Json scriptTexts()
{
    Json texts = Json::object();
    for (const char* english : kScriptTexts)
        texts[english] = QCoreApplication::translate("Script", english);
    return texts;
}

QByteArray bytesOf(const core::Heightmap& map)
{
    return {reinterpret_cast<const char*>(map.heights().data()), std::ssize(map.heights())};
}

Json jsonOf(const CameraPose& camera)
{
    const auto triple = [](const QVector3D& point) { return Json{point.x(), point.y(), point.z()}; };
    return {{"position", triple(camera.position)},
            {"target", triple(camera.target)},
            {"fov", camera.fovDegrees},
            {"span", camera.span}};
}

Json jsonOf(const View& view)
{
    Json json{{"width", std::max(view.size.width(), 1)},
              {"height", std::max(view.size.height(), 1)},
              {"dt", view.seconds},
              {"alpha", view.alpha},
              {"looks", view.looks},
              {"device", view.isMobile ? "mobile" : "pc"}};
    if (view.seat)
        json["role"] = roleOf(*view.seat);
    if (const auto& preview = view.preview) {
        json["preview"] = {{"slot", preview->slot},
                           {"role", roleOf(preview->seat)},
                           {"taps", Json::array()},
                           {"covered", preview->covered}};
        for (const QPointF tap : preview->taps)
            json["preview"]["taps"].push_back({tap.x(), tap.y()});
    }
    if (view.look)
        json["look"] = {{"yaw", view.look->yaw}, {"pitch", view.look->pitch}, {"turns", view.turns}};
    if (view.camera)
        json["camera"] = jsonOf(*view.camera);
    if (const auto& [camera, chosen, showsShapes] = view.gizmos; camera || chosen || showsShapes) {
        json["gizmos"] = {{"chosen", chosen ? chosen->id : QString()}, {"showsShapes", showsShapes}};
        if (camera)
            json["gizmos"]["camera"] = jsonOf(*camera);
    }
    return json;
}

Message advanceMessage(int ticks, const Replay& recorded, const std::optional<View>& view, Json header)
{
    header.update({{"type", "advance"}, {"ticks", ticks}, {"lines", Replay{.edits = recorded.edits}.lines()}});
    if (view)
        header["view"] = jsonOf(*view);
    const core::Bytes input = core::packInput(recorded.input);
    return messageTo(Address::Rules, header, {{reinterpret_cast<const char*>(input.data()), std::ssize(input)}});
}

/// Any number may be read as an `int`, and that is undefined for a double beyond its range.
void clampNumbers(Json& value)
{
    constexpr double largest = std::numeric_limits<int>::max();
    if (value.is_number_float())
        value = std::clamp(value.get<double>(), -largest, largest);
    else if (value.is_structured())
        std::for_each(value.begin(), value.end(), clampNumbers);
}

Fault readFault(const Json& header)
{
    constexpr qsizetype longest = 2000;
    return {header.at("file").get<QString>().left(longest), header.at("line"),
            header.at("message").get<QString>().left(longest)};
}

Json readInspection(const Json& header)
{
    Json listed = Json::array();
    for (const Json& entity : header.at("listed"))
        listed.push_back(Json::array({entity.at(0).get<QString>(), excerpt(entity.at(1).get<QString>())}));
    const auto parsed
        = [&](const char* key) { return parseJson(header.at(key).get<QString>().toUtf8()).value_or(Json()); };
    return {{"state", parsed("state")},
            {"fields", parsed("fields")},
            {"listed", listed},
            {"chosen", header.at("chosen").get<QString>()},
            {"round", header.at("round").get<int>()},
            {"count", header.at("count").get<int>()},
            {"isPick", header.at("isPick").get<bool>()}};
}

} // namespace

Session::Session(Mode mode, HostLimits limits) : m_mode(mode), m_host(limits)
{
    m_host.onMessage = std::bind_front(&Session::onMessage, this);
    connect(&m_host, &HostConnection::finished, this, &Session::onFinished);
    connect(&m_host, &HostConnection::lost, this, [this](const QString& script, const QString& reason) {
        fail({script, 0, reason});
    });
    open(Address::Rules);
    if (mode != Mode::Simulate)
        open(Address::Stage);
    m_host.flush();
}

void Session::load(const Project& project)
{
    if (m_mode == Mode::Simulate)
        return;
    claim(Address::Stage);
    m_host.send(stageLoad(project, m_mode == Mode::Edit));
    m_host.send(messageTo(Address::Rules, {{"type", "newStage"}}));
}

void Session::startMatch(const Project& project, const QString& mapName, const Json& header)
{
    ++m_matchCount;
    loadRules(project, mapName, header, m_mode == Mode::Edit ? "editor" : "match");
}

void Session::restartMatch(const Project& project, const Json& header)
{
    loadRules(project, project.startMap(), header, "match");
}

void Session::warmUp(const Project& project, const Json& header)
{
    loadRules(project, project.startMap(), header, "warmup");
}

void Session::loadRules(const Project& project, const QString& mapName, const Json& header, const char* purpose)
{
    m_staleMessages = m_host.unanswered();
    claim(Address::Rules);
    m_host.send(rulesLoad(project, mapName, m_mode == Mode::Edit,
                          {{"header", header}, {"purpose", purpose}, {"match", m_matchCount}, {"serial", ++m_serial}}));
    m_host.send(messageTo(Address::Rules, {{"type", "start"}}));
}

void Session::advance(int ticks, const core::InputEvents& input, const View& view)
{
    m_host.send(advanceMessage(ticks, {.input = input}, view, {{"fastForward", false}}));
}

void Session::fastForward(int ticks, const Replay& recorded, const std::optional<View>& view, bool isTraced)
{
    Json header{{"fastForward", true}};
    if (isTraced)
        header["tracing"] = Json::object();
    m_host.send(advanceMessage(ticks, recorded, view, header));
}

void Session::run(const Run& run)
{
    Json header{{"fastForward", run.seeks}, {"seeks", run.seeks}, {"tracing", Json::object()}};
    if (run.follow)
        header["tracing"]["follow"] = {{"id", run.follow->id}, {"round", run.follow->round}};
    m_host.send(advanceMessage(run.ticks, run.recorded, run.view, header));
}

void Session::patchMap(core::Cell corner, const core::Heightmap& patch)
{
    m_scene.terrain().paste(corner, patch);
    m_host.send(messageTo(Address::Rules,
                          {{"type", "patch"},
                           {"column", corner.column},
                           {"row", corner.row},
                           {"width", patch.width()},
                           {"depth", patch.depth()}},
                          {bytesOf(patch)}));
}

void Session::placeThings(const Json& things)
{
    m_host.send(messageTo(Address::Rules, {{"type", "things"}, {"things", things}}));
}

void Session::requestReport()
{
    m_host.send(messageTo(Address::Rules, {{"type", "report"}}));
}

void Session::inspect(const QString& chosen, const std::optional<core::Ray>& ray)
{
    Json header{{"type", "inspect"}, {"chosen", chosen}};
    if (ray)
        header["ray"] = rayAsJson(*ray);
    m_host.send(messageTo(Address::Rules, header));
}

void Session::checkSyntax(const QString& source)
{
    m_host.send(messageTo(Address::Rules, {{"type", "checkSyntax"}, {"source", source}}));
}

Result<> Session::wait()
{
    QEventLoop loop;
    connect(this, &Session::settled, &loop, &QEventLoop::quit);
    connect(this, &Session::failed, &loop, &QEventLoop::quit);
    if (isBusy())
        loop.exec();
    return m_fault ? failure(m_fault->text()) : Result<>();
}

void Session::open(Address context)
{
    m_host.send(messageTo(Address::Host, {{"type", "open"}, {"context", context}, {"texts", scriptTexts()}}));
    m_unusedContexts << context;
}

/// Makes sure that no game has run in `context` yet.
void Session::claim(Address context)
{
    if (!m_unusedContexts.contains(context))
        open(context);
    m_unusedContexts.removeAll(context);
}

void Session::onMessage(const Json& sent, const QByteArrayList& blobs)
{
    Json header = sent;
    clampNumbers(header);
    const std::string type = header.at("type");
    if (m_scene.accept(header, blobs)) {
        m_hasNewFrame |= type == "frame";
    } else if (type == "status") {
        m_status = readStatus(header);
        m_statusSerial = header.at("serial");
    } else if (type == "report") {
        m_report = header.at("text").get<QString>().toUtf8();
    } else if (type == "log") {
        const std::map<std::string, Level> levels{
            {"log", Level::Log}, {"warn", Level::Warning}, {"error", Level::Error}};
        Q_EMIT logged(levels.at(header.at("level")), header.at("text").get<QString>(),
                      {header.at("file").get<QString>(), header.at("line")});
    } else if (type == "trace") {
        if (m_staleMessages == 0)
            Q_EMIT traced(readTrace(header));
    } else if (type == "inspection") {
        Q_EMIT inspected(readInspection(header));
    } else if (type == "syntax") {
        Q_EMIT syntaxChecked(readFault(header));
    } else {
        require(type == "fault", "message type");
        fail(readFault(header));
    }
}

void Session::onFinished(double rulesMilliseconds, double stageMilliseconds)
{
    m_rulesMilliseconds = rulesMilliseconds;
    m_stageMilliseconds = stageMilliseconds;
    m_staleMessages = std::max(m_staleMessages - 1, 0);
    // A frame of an earlier match may still have been on its way.
    if (std::exchange(m_hasNewFrame, false) && m_statusSerial == m_serial)
        Q_EMIT frameReady();
    if (!isBusy())
        Q_EMIT settled();
}

void Session::fail(const Fault& fault)
{
    m_host.close();
    m_fault = fault;
    Q_EMIT failed(fault);
}

} // namespace tsumiki
