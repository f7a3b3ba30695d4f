#include "project/storage/Replay.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "core/base/Hasher.h"
#include "project/migrate/Migrations.h"
#include "project/storage/ReplayLines.h"
#include "project/storage/RunFile.h"
#include "project/storage/TextFiles.h"

#include <QStringTokenizer>

#include <algorithm>
#include <set>

namespace tsumiki {
namespace {

template<typename Stamped> void sortByTick(std::vector<Stamped>& all)
{
    std::stable_sort(all.begin(), all.end(), [](const Stamped& a, const Stamped& b) { return a.tick < b.tick; });
}

template<typename Stamped> auto firstFrom(const std::vector<Stamped>& all, int tick)
{
    return std::partition_point(all.begin(), all.end(), [&](const Stamped& each) { return each.tick < tick; });
}

bool isHeader(const Json& line)
{
    const auto keys = {"format", "seed", "seats", "options", "saved", "names", "opponent", "progress", "vars", "ticks"};
    return !line.contains("tick")
        && std::any_of(keys.begin(), keys.end(), [&](const char* key) { return line.contains(key); });
}

} // namespace

schema::Check schema::keyName()
{
    return satisfying([](const Json& value) { return value.is_string() && core::keyNamed(value.get<std::string>()); },
                      Text::tr("a key's code, such as \"KeyW\", \"ArrowUp\", \"Space\" or \"Mouse0\""));
}

int Replay::length() const
{
    return header.value("ticks",
                        std::max({input.empty() ? 0 : input.back().tick + 1, edits.empty() ? 0 : edits.back().tick + 1,
                                  hashes.empty() ? 0 : hashes.rbegin()->first}));
}

Replay Replay::between(int first, int last) const
{
    return {.input = {firstFrom(input, first), firstFrom(input, last + 1)},
            .edits = {firstFrom(edits, first), firstFrom(edits, last + 1)}};
}

Json Replay::lines() const
{
    Json all = Json::array();
    forEachLine(*this, [&](Json line) { all.push_back(std::move(line)); });
    return all;
}

void Replay::cutAt(int tick)
{
    addMapEdits(tick, {});
    input.erase(firstFrom(input, tick), input.end());
    std::set<std::pair<int, core::Key>> held;
    std::map<int, core::Stick> sticks;
    for (const core::InputEvent& event : input) {
        if (const auto* stick = std::get_if<core::Stick>(&event.change))
            sticks[event.seat] = *stick;
        const auto* key = std::get_if<core::KeyChange>(&event.change);
        if (key && key->down)
            held.emplace(event.seat, key->key);
        else if (key)
            held.erase({event.seat, key->key});
    }
    for (const auto& [seat, key] : held)
        input.push_back({tick, seat, core::KeyChange{key, false}});
    for (const auto& [seat, stick] : sticks) {
        if (stick != core::Stick{})
            input.push_back({tick, seat, core::Stick{}});
    }
    header.erase("ticks");
}

void Replay::addMapEdits(int tick, const std::vector<MapEdit>& added)
{
    // Each edit was made to the map as those before it left it, so they have to stay in that order.
    for (MapEdit& edit : edits)
        edit.tick = std::min(edit.tick, tick);
    for (const MapEdit& edit : added)
        edits.push_back({tick, edit.map, edit.changes, edit.layer});
}

Project Replay::beforeMapEdits(Project project) const
{
    std::for_each(edits.rbegin(), edits.rend(), [&](const MapEdit& edit) {
        const auto map = project.maps.find(edit.map);
        for (const MapEdit::Change& change : edit.changes) {
            if (map != project.maps.end() && map->second.heights().bounds().contains(change.cell))
                map->second.editLayers().edit(edit.layer).set(change.cell, change.was);
        }
    });
    return project;
}

Result<> compareHashes(const Hashes& expected, const Hashes& actual)
{
    for (const auto& [tick, hash] : actual) {
        // Between the regular ones there is a hash only where a match ends, so an early end is a difference too.
        const auto next = expected.lower_bound(tick);
        const bool endsEarly = tick % core::kTicksAHash != 0 && next != expected.end() && next->first > tick;
        if (endsEarly || (expected.contains(tick) && expected.at(tick) != hash))
            return failure(Text::tr("The replay no longer matches this game: it is first known to differ at tick %1."),
                           tick);
    }
    return {};
}

Result<Replay> loadReplay(const QString& path)
{
    const auto read = [](const QString& text) {
        return isRunFile(text) ? readRun(text).map([](RunFile run) { return std::move(run.matches.back()); })
                               : readReplay(text);
    };
    return readFile(path, limits::kReplayBytes).and_then([&](const QByteArray& bytes) {
        return decodeUnicode(bytes).and_then(read).map_error(inFile(path));
    });
}

Result<Replay> readReplay(const QString& text)
{
    const schema::Check checkLine = lineSchema();
    Replay replay;
    int number = 0;
    for (const QStringView source : qTokenize(text, u'\n')) {
        ++number;
        if (source.trimmed().isEmpty())
            continue;
        const Result<Json> line = parseJson(source.toUtf8(), number);
        if (!line)
            return failure(line.error());

        const bool isFirst = replay.header.empty() && replay.input.empty() && replay.edits.empty();
        const Result<> added = isFirst && isHeader(*line)
            ? headerSchema()(*line, {}).map([&] { replay.header = *line; })
            : normalisedLine(*line, checkLine).map([&](const Json& input) {
                  if (!input.contains("hash"))
                      addLine(replay, input);
                  else if (hasComparableHashes(replay.header))
                      replay.hashes[input["tick"]] = input["hash"].get<QString>();
              });
        if (!added)
            return failure(Text::tr("line %1: %2"), number, added.error());
    }
    sortByTick(replay.input);
    sortByTick(replay.edits);
    return replay;
}

QByteArray writeReplay(const Replay& replay)
{
    const Json versions{{"format", kNewestFormat}, {"hashVersion", kHashVersion}};
    Json header = versions;
    header.update(replay.header);
    header.update(versions);
    QByteArray text = toBytes(header) + '\n';
    forEachLine(replay, [&](const Json& line) { text += toBytes(line) + '\n'; });
    for (const auto& [tick, hash] : replay.hashes)
        text += toBytes({{"tick", tick}, {"hash", hash}}) + '\n';
    return text;
}

} // namespace tsumiki
