#include "tests/support/Courses.h"

#include "core/physics/Jumping.h"

namespace tsumiki {
namespace {

constexpr int kCourseRows = 7;
constexpr int kCourseWall = 9;

class Course {
public:
    explicit Course(quint32 seed) : m_random(seed), m_speed(m_random.bounded(130, 200))
    {
        m_game.patch(Json::parse(R"({"materials": [{"name": "pit", "hole": true}], "kinds": {
            "hero": {"body": "walker", "attack": {"with": "swing"}}, "goal": {"touch": {"result": "win"}}, "mark": {},
            "coin": {"touch": {"result": "collect"}}, "gate": {"solid": true, "box": [1000, 9000, 1000]},
            "guard": {"solid": true, "box": [1000, 9000, 1000], "health": 3},
            "lift": {"solid": true, "box": [1000, 200, 1000], "moves": "route", "speed": 50}}})"));
        m_game.patch({{"kinds", {{"hero", {{"speed", m_speed}}}}},
                      {"meta", {{"camera", m_random.bounded(2) == 0 ? "follow" : "fixed"}}}});
    }

    Game build(bool canBeWon)
    {
        using Part = void (Course::*)(bool isBroken);
        constexpr std::array<Part, 8> parts{&Course::maze,     &Course::lock,   &Course::leap,  &Course::ferry,
                                            &Course::elevator, &Course::riddle, &Course::guard, &Course::pillars};
        const int count = m_random.bounded(3, 7);
        const int broken = m_random.bounded(count);
        addColumns(3);
        put({{"kind", "hero"}, {"role", "player1"}, {"facing", m_random.bounded(360)}}, {1, anyRow()});
        for (int part = 0; part < count; ++part) {
            (this->*parts.at(m_random.bounded(8)))(!canBeWon && part == broken);
            addColumns(4);
            put({{"kind", "coin"}}, {width() - 2, anyRow()});
            if (m_maps < 2 && m_random.bounded(3) == 0)
                door();
        }
        put({{"kind", "goal"}}, {width() - 1, anyRow()});
        finishMap();
        return m_game;
    }

private:
    struct Column {
        std::array<int, kCourseRows> heights;
        std::array<int, kCourseRows> paint;
    };

    int width() const { return static_cast<int>(m_columns.size()); }
    int anyRow() { return m_random.bounded(kCourseRows); }
    int& heightAt(core::Cell cell) { return m_columns[cell.column].heights.at(cell.row); }
    void put(Json thing, core::Cell cell) { m_things.emplace_back(std::move(thing), cell); }
    static QString nameOfMap(int index) { return index == 0 ? kFirstMapName : fill("map-%1", index); }

    void addColumns(int count, int height = 0, bool isPit = false)
    {
        Column column{};
        column.heights.fill(height);
        column.paint.fill(isPit ? 1 : 0);
        m_columns.insert(m_columns.end(), count, column);
    }

    /// Returns the gap in it.
    core::Cell addWall()
    {
        addColumns(1, kCourseWall);
        const core::Cell gap{width() - 1, anyRow()};
        heightAt(gap) = 0;
        return gap;
    }

    void maze(bool isBroken)
    {
        const int first = width();
        addColumns(11, kCourseWall);
        const core::CellRect inside{first + 1, 0, 9, kCourseRows};
        std::vector<core::Cell> path{{first + 1, 0}};
        heightAt({first, 0}) = heightAt(path.back()) = 0;
        while (!path.empty()) {
            std::vector<core::Cell> ways{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            const core::Cell at = path.back();
            std::erase_if(ways, [&](core::Cell way) {
                return !inside.contains(at + way + way) || heightAt(at + way + way) == 0;
            });
            if (ways.empty()) {
                path.pop_back();
                continue;
            }
            const core::Cell way = ways[m_random.bounded(static_cast<int>(ways.size()))];
            path.push_back(at + way + way);
            heightAt(at + way) = heightAt(path.back()) = 0;
        }
        heightAt({width() - 1, 2 * m_random.bounded(4)}) = isBroken ? kCourseWall : 0;
    }

    void lock(bool isBroken)
    {
        const int keys = m_random.bounded(1, 4);
        addColumns(keys + 1);
        for (int key = 0; key < keys; ++key)
            put({{"kind", "mark"},
                 {"events",
                  Json::parse(R"([{"on": "touch", "do": [{"add": "keys", "value": 1}, {"remove": "self"}]}])")}},
                {width() - 2 - key, anyRow()});
        Json events = Json::parse(R"([{"on": "touch", 
            "do": [{"add": "keys"}, {"remove": "self"}], "else": [{"say": "Locked."}]}])");
        events[0]["if"] = fill("keys >= %1", keys + (isBroken ? 1 : 0));
        events[0]["do"][0]["value"] = -keys;
        put({{"kind", "gate"}, {"events", events}}, addWall());
    }

    /// The widest gap that the hero clears.
    int widestGap() const
    {
        const core::Kind hero{.body = core::Body::Walker, .speed = m_speed};
        const std::vector<core::Vec3> arc = core::arcOf(hero, {});
        constexpr int slack = 30;
        return (arc[arc.size() - 2].x + 2 * hero.radius - slack) / core::kBlock;
    }

    void leap(bool isBroken) { addColumns(widestGap() + (isBroken ? 2 : 0), 0, true); }

    void pillars(bool isBroken)
    {
        int row = anyRow();
        for (int pillar = 0; pillar < 3; ++pillar) {
            addColumns(widestGap(), 0, true);
            m_columns.back().paint.at(row) = isBroken && pillar == 1 ? 1 : 0;
            row = std::clamp(row + m_random.bounded(-1, 2), 0, kCourseRows - 1);
        }
        addColumns(1, 0, true);
    }

    void ferry(bool isBroken)
    {
        const core::Cell from{width(), anyRow()};
        addColumns(14, 0, true);
        put({{"kind", "lift"}, {"y", 0}, {"route", {{{"x", isBroken ? 3000 : 13'000}, {"y", 0}}}}}, from);
    }

    void elevator(bool isBroken)
    {
        addColumns(1);
        put({{"kind", "lift"}, {"y", 0}, {"route", {{{"x", 0}, {"y", isBroken ? 1500 : 3500}}}}},
            {width() - 1, anyRow()});
        addColumns(2, 4);
        addColumns(4);
    }

    void riddle(bool isBroken)
    {
        const QString id = fill("gate-%1", width());
        Json choices = Json::parse(R"([{"text": "One", "do": [{"say": "No."}]}, {"text": "Two", "do": [{"hurt": 1}]},
            {"text": "Three", "do": []}])");
        choices[m_random.bounded(3)]["do"] = isBroken ? Json::array() : Json{{{"wait", 20}}, {{"hide", id}}};
        addColumns(3);
        put({{"kind", "mark"}, {"events", {{{"on", "talk"}, {"do", {{{"ask", "Which?"}, {"choices", choices}}}}}}}},
            {width() - 3, anyRow()});
        put({{"kind", "gate"}, {"id", id}}, addWall());
    }

    void guard(bool isBroken) { put({{"kind", isBroken ? "gate" : "guard"}}, addWall()); }

    void door()
    {
        const Json go{{"go", nameOfMap(m_maps + 1)}, {"at", "mouth"}};
        put({{"kind", "mark"}, {"events", {{{"on", "touch"}, {"do", {go}}}}}}, {width() - 1, anyRow()});
        finishMap();
        addColumns(3);
        put({{"kind", "mark"}, {"id", "mouth"}}, {1, anyRow()});
    }

    void finishMap()
    {
        core::Grid heights(width(), kCourseRows);
        core::Grid paint = heights;
        core::forEachCell(heights.bounds(), [&](core::Cell cell) {
            heights.set(cell, heightAt(cell));
            paint.set(cell, m_columns[cell.column].paint.at(cell.row));
        });
        Json things = Json::array();
        for (auto& [thing, cell] : m_things) {
            const core::Vec3 top = heights.topOf(cell);
            thing.update({{"x", top.x}, {"z", top.z}});
            if (thing.contains("route"))
                thing["route"][0].update({{"x", top.x + thing["route"][0]["x"].get<int>()}, {"z", top.z}});
            things.push_back(thing);
        }
        const QString name = nameOfMap(m_maps++);
        core::Layers& layers = m_game.map("0", toBytes(things), name).project.maps[name].editLayers();
        layers = core::Layers(heights);
        layers.edit({core::Layer::Paint}) = paint;
        m_columns.clear();
        m_things.clear();
    }

    QRandomGenerator m_random;
    int m_speed;
    Game m_game;
    int m_maps = 0;
    std::vector<Column> m_columns;
    std::vector<std::pair<Json, core::Cell>> m_things;
};

} // namespace

Game randomCourse(quint32 seed, bool canBeWon)
{
    return Course(seed).build(canBeWon);
}

} // namespace tsumiki
