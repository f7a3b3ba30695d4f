#include "desktop/session/Session.h"

#include "ScriptTexts.h"
#include "common/JsonText.h"
#include "desktop/session/Replies.h"
#include "desktop/session/Requests.h"
#include "desktop/session/SceneLoader.h"
#include "player/Wire.h"
#include "project/compile/Blueprints.h"
#include "project/compile/Loading.h"
#include "project/model/LayerCheck.h"
#include "project/storage/Trust.h"

#include <QEventLoop>
#include <QThreadPool>

namespace tsumiki {
namespace {

/// The script layer's messages in the user's language.
std::map<QString, QString> scriptTexts()
{
    std::map<QString, QString> texts;
    for (const char* english : kScriptTexts)
        texts[english] = QCoreApplication::translate("Script", english);
    return texts;
}

Message advanceMessage(wire::Advance header, const Replay& recorded, const std::optional<View>& view)
{
    header.lines = linesOf(recorded.edits);
    if (view)
        header.view = headerOf(*view);
    return messageOf(Address::Rules, header, {blobOf(core::packInput(recorded.input))});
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

/// An application that is ending stops delivering events, and only then waits for its pool of threads. A `wait` on one
/// of those would never return.
void finishThePoolWhileEventsArrive()
{
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}
Q_COREAPP_STARTUP_FUNCTION(finishThePoolWhileEventsArrive)

player::Status readStatus(const Json& header)
{
    player::Status status;
    player::fromJson(header.at("status"), status);
    const auto mend
        = [](std::string& facts) { facts = withWholeCharacters(QByteArray::fromStdString(facts)).toStdString(); };
    mend(status.savedGame);
    if (status.askedSave)
        mend(*status.askedSave);
    return status;
}

} // namespace

Session::Session(Mode mode, HostLimits limits)
    : m_mode(mode), m_host(limits), m_loader(std::make_unique<SceneLoader>(mode == Mode::Edit))
{
    connect(m_loader.get(), &SceneLoader::soundsDecoded, this, &Session::soundsDecoded);
    m_host.onMessage = std::bind_front(&Session::onMessage, this);
    connect(&m_host, &HostConnection::finished, this, &Session::onFinished);
    connect(&m_host, &HostConnection::lost, this, [this](const QString& script, const QString& reason) {
        fail({script, 0, reason});
    });
    m_unusedContexts << Address::Rules;
    if (mode != Mode::Simulate)
        m_unusedContexts << Address::Scene;
    for (const Address context : m_unusedContexts)
        open(context);
    m_host.flush();
}

Session::~Session() = default;

void Session::load(const Project& project)
{
    if (m_mode == Mode::Simulate)
        return;
    takeProject(project);
    m_loader->take(project);
    renewSceneries();
    loadScene();
}

void Session::revise(const Project& project)
{
    takeProject(project);
    const SceneLoader::Change change = m_loader->take(project);
    renewSceneries();
    if (change == SceneLoader::Change::NewScene)
        loadScene();
    else if (change == SceneLoader::Change::AssetsOfMap)
        m_host.send(messageOf(Address::Scene, wire::RenewAssets{}));
}

void Session::loadScene()
{
    claim(Address::Scene);
    m_host.send(m_loader->load());
    m_host.send(messageOf(Address::Rules, wire::NewScene{}));
}

void Session::startMatch(const Project& project, const QString& mapName, const Json& header)
{
    ++m_matchCount;
    loadRules(project, mapName, header, false);
}

void Session::restartMatch(const Project& project, const Json& header)
{
    loadRules(project, project.startMap(), header, false);
}

void Session::warmUp(const Project& project, const Json& header)
{
    loadRules(project, project.startMap(), header, true);
}

void Session::loadRules(const Project& project, const QString& mapName, const Json& header, bool isWarmUp)
{
    using enum wire::LoadRulesPurpose;
    const bool isEditing = m_mode == Mode::Edit;
    const auto blueprint = isEditing ? blueprintForEditing(project, mapName) : blueprintForHost(project, mapName);
    wire::LoadRules match{.purpose = isEditing ? Editor : Match, .match = m_matchCount, .serial = ++m_serial};
    match.header = header;
    if (isWarmUp)
        match.purpose = Warmup;
    m_load = rulesLoad(project, *blueprint, match);
    m_blueprints[m_serial] = blueprint;
    takeProject(project);
    if (isEditing && project.maps.contains(mapName))
        notePlaced(project.maps.at(mapName).things());

    m_staleMessages = m_host.unanswered();
    claim(Address::Rules);
    m_host.send(m_load);
    // The host asks for any other map when it needs it.
    if (const std::optional<int> first = blueprint->mapNamed(blueprint->startMap))
        giveMap(m_serial, *first);
    m_host.send(messageOf(Address::Rules, wire::Start{}));
}

void Session::takeProject(const Project& project)
{
    m_project = project;
    QStringList scripts;
    for (const QString& file : {kRulesFile, kVisualFile}) {
        const bool isRun = m_mode == Mode::Play || (m_mode == Mode::Simulate && file == kRulesFile);
        if (isRun && project.files.contains(file))
            scripts << file;
    }
    m_host.setScripts(scripts);
    if (!scripts.isEmpty() && !m_requiresConfinement && !isTrusted(project)) {
        m_requiresConfinement = true;
        m_host.send(messageOf(Address::Host, wire::RequireConfinement{}));
    }
}

void Session::giveMap(int serial, int index)
{
    const QString name = QString::fromStdU16String(m_blueprints.at(serial)->mapNames.at(index));
    const Map& map = m_latestMap = m_project.maps.contains(name) ? m_project.maps.at(name).unshared() : Map();
    // An editor shows what it can, so that the rest can be mended.
    const auto checkCells = [&] { return m_mode == Mode::Edit ? Result<>() : checkLayers(m_project, map); };
    const Result<> read = map.check().and_then(checkCells);
    if (!checkFiles())
        return;
    if (!read)
        return fail({mapPath(name), 0, read.error()});
    m_host.send(messageOf(Address::Host, wire::GiveMap{serial, index, m_keepsMaps && !isSelfContained()},
                          {mapBlob(*m_blueprints.at(serial), index)}));
}

void Session::notePlaced(const Things& things)
{
    std::set<QString> kinds;
    for (const Thing& thing : things)
        kinds.insert(thing.kind);
    if (m_loader->notePlaced(kinds, true))
        m_host.send(messageOf(Address::Scene, wire::RenewAssets{}));
}

void Session::showMaps(const Json& maps)
{
    const auto before = std::exchange(m_shownMaps, {});
    for (const Json& map : maps) {
        const auto name = map.at("name").get<QString>();
        const int was = map.at("was");
        m_shownMaps.push_back(was >= 0 ? before.at(was) : std::pair(name, m_loader->materialsOf(name)));
    }
    updateScenery();
    m_loader->noteArrival(m_shownMaps.front().first);
}

/// For another project.
void Session::renewSceneries()
{
    for (auto& [name, materials] : m_shownMaps)
        materials = m_loader->materialsOf(name);
    updateScenery();
}

/// A replay's edits may paint with a material that the map itself does not have.
void Session::notePainted(int map, const QByteArray& cells)
{
    std::optional<std::set<int>>& shown = m_shownMaps.at(map).second;
    const std::span values(reinterpret_cast<const quint16*>(cells.constData()), cells.size() / sizeof(quint16));
    bool isNew = false;
    for (const int material : values)
        isNew |= shown && material > 0 && shown->insert(material - 1).second;
    if (isNew)
        updateScenery();
}

void Session::updateScenery()
{
    for (int number = 0; number < std::ssize(m_shownMaps); ++number) {
        const auto& [name, materials] = m_shownMaps[number];
        if (const auto map = m_project.maps.find(name); map != m_project.maps.end())
            m_scene.terrain().setScenery(sceneryOf(m_project, map->second.unshared(), materials), number);
    }
}

/// Ends a game that is read on demand once one of its files has been found damaged, before a frame lacks it.
bool Session::checkFiles()
{
    const Result<> isWhole = m_project.checkSource();
    if (!isWhole && !m_fault)
        fail({{}, 0, isWhole.error()});
    return isWhole.has_value();
}

bool Session::isSelfContained() const
{
    return m_blueprints.contains(m_serial) && m_blueprints.at(m_serial)->isSelfContained();
}

void Session::advance(int ticks, const core::InputEvents& input, const View& view)
{
    m_host.send(advanceMessage({.ticks = ticks}, {.input = input}, view));
}

void Session::fastForward(int ticks, const Replay& recorded, const std::optional<View>& view, bool isTraced)
{
    wire::Advance header{.ticks = ticks, .fastForward = true};
    if (isTraced)
        header.tracing.emplace();
    m_host.send(advanceMessage(header, recorded, view));
}

void Session::run(const Run& run)
{
    wire::Advance header{.ticks = run.ticks, .fastForward = run.seeks, .seeks = run.seeks};
    wire::Tracing& tracing = header.tracing.emplace();
    if (run.follow)
        tracing.follow = wire::TracingFollow{run.follow->id, run.follow->round};
    if (run.tracksPlayer)
        tracing.tracksPlayer = true;
    if (run.keepsFrom)
        header.keepsFrom = *run.keepsFrom;
    m_host.send(advanceMessage(header, run.recorded, run.view));
}

void Session::approach(int tick)
{
    m_host.send(messageOf(Address::Rules, wire::Approach{tick}));
}

void Session::forgetAfter(int tick)
{
    m_host.send(messageOf(Address::Rules, wire::Forget{tick}));
}

void Session::startLagging()
{
    open(Address::LaggingSimulation);
    m_host.send({Address::LaggingSimulation, m_load.header, m_load.blobs});
    m_host.send(messageOf(Address::LaggingSimulation, wire::Start{}));
}

void Session::runBehind(int tick, const Replay& recorded)
{
    m_host.send(messageOf(Address::LaggingSimulation, wire::RunBehind{tick, linesOf(recorded.edits)},
                          {blobOf(core::packInput(recorded.input))}));
}

void Session::promoteLagging()
{
    m_host.send(messageOf(Address::Host, wire::Promote{}));
}

void Session::patchMap(core::Layer layer, core::Cell corner, const core::Grid& patch)
{
    m_scene.terrain().paste(layer, corner, patch);
    m_host.send(messageOf(Address::Rules,
                          wire::PatchMap{layer.index(), corner.column, corner.row, patch.width(), patch.depth()},
                          {blobOf(patch.bytes())}));
}

void Session::placeThings(const Things& things)
{
    notePlaced(things);
    std::vector<core::Thing> all;
    std::transform(things.begin(), things.end(), std::back_inserter(all), placedThing);
    m_host.send(messageOf(Address::Rules, wire::PlaceThings{}, {packed(all)}));
}

void Session::replaceThing(int index, const Thing& thing)
{
    if (m_loader->notePlaced({thing.kind}, false))
        m_host.send(messageOf(Address::Scene, wire::RenewAssets{}));
    m_host.send(messageOf(Address::Rules, wire::ReplaceThing{index}, {packed(placedThing(thing))}));
}

void Session::requestReport()
{
    m_host.send(messageOf(Address::Rules, wire::AskReport{}));
}

void Session::inspect(const QString& chosen, const std::optional<core::Ray>& ray)
{
    wire::Inspect header{chosen};
    if (ray)
        header.ray = headerOf(*ray);
    m_host.send(messageOf(Address::Rules, header));
}

void Session::checkSyntax(const QString& source)
{
    m_host.send(messageOf(Address::Rules, wire::CheckSyntax{source}));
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

void Session::sendTexts()
{
    for (const Address context : {Address::Rules, Address::Scene})
        m_host.send(messageTo(context, {{"type", "texts"}, {"texts", Json(scriptTexts())}}));
}

void Session::open(Address context)
{
    m_host.send(
        messageOf(Address::Host, wire::Open{static_cast<int>(context), scriptTexts(), m_host.limits().hasFonts}));
}

/// Makes sure that no game has run in `context` yet.
void Session::claim(Address context)
{
    if (!m_unusedContexts.removeOne(context))
        open(context);
}

void Session::onMessage(const Json& sent, const QByteArrayList& blobs)
{
    Json header = sent;
    clampNumbers(header);
    const std::string type = header.at("type");
    if (m_scene.accept(header, blobs)) {
        m_hasNewFrame |= type == "frame";
        if (type == "maps")
            showMaps(header.at("maps"));
        else if (type == "cells" && core::Layer::at(header.at("layer")).holdsMaterials())
            notePainted(header.at("map"), blobs.front());
    } else if (type == wire::StatusReply::kType) {
        m_status = readStatus(header);
        m_statusSerial = header.at("serial");
    } else if (type == wire::Report::kType) {
        m_report = withWholeCharacters(wire::fromJson<wire::Report>(header).text.toUtf8());
    } else if (type == wire::Log::kType) {
        using enum wire::LogLevel;
        const std::map<wire::LogLevel, Level> levels{{Log, Level::Log}, {Warn, Level::Warning}, {Error, Level::Error}};
        const auto line = wire::fromJson<wire::Log>(header);
        const auto [text, place] = textAndPlaceOf(line, m_project);
        Q_EMIT logged(levels.at(line.level), text, place);
    } else if (type == wire::Trace::kType) {
        if (m_staleMessages == 0)
            Q_EMIT traced(readTrace(header));
    } else if (type == wire::NeedsMap::kType) {
        const auto wanted = wire::fromJson<wire::NeedsMap>(header);
        giveMap(wanted.serial, wanted.index);
    } else if (type == wire::NeedsAssets::kType) {
        const Message assets = m_loader->answer(wire::fromJson<wire::NeedsAssets>(header));
        if (checkFiles())
            m_host.send(assets);
    } else if (type == wire::Unconfined::kType) {
        fail({.file = {}, .message = adviceOnUntrusted(m_project), .needsTrust = true});
    } else if (type == wire::Inspection::kType) {
        Q_EMIT inspected(readInspection(header));
    } else if (type == wire::Syntax::kType) {
        Q_EMIT syntaxChecked(readSyntaxFault(header));
    } else {
        require(type == wire::Failure::kType, "message type");
        fail(readFailure(header, m_project));
    }
}

void Session::onFinished(double rulesMilliseconds, double sceneMilliseconds)
{
    if (!checkFiles())
        return;
    m_rulesMilliseconds = rulesMilliseconds;
    m_sceneMilliseconds = sceneMilliseconds;
    m_staleMessages = std::max(m_staleMessages - 1, 0);
    if (m_staleMessages == 0)
        m_blueprints.erase(m_blueprints.begin(), m_blueprints.find(m_serial));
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
