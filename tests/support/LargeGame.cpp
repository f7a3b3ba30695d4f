#include "tests/support/LargeGame.h"

#include "tests/files/Glb.h"

#include <QBuffer>

#include <cmath>

namespace tsumiki {
namespace {

constexpr int kLinesOfVillager = 5;
/// The level ground reaches this many cells from a map's middle.
constexpr int kClearingCells = 6;

core::Heightmap hillsRoundClearing(int side, QRandomGenerator& random)
{
    const double phase = random.bounded(100);
    core::Heightmap heights(side, side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool isLevel = std::max(std::abs(row - side / 2), std::abs(column - side / 2)) <= kClearingCells;
            const double wave = std::sin(phase + column / 7.0) + std::cos(2 * phase + row / 9.0);
            heights.set({column, row}, isLevel ? 0 : static_cast<int>(2 + wave + random.bounded(0.3)));
        }
    }
    return heights;
}

QString madeUpSentence(QRandomGenerator& random)
{
    static const QStringList words = QString("the a old river king lost found bridge north cave lantern bread sister "
                                             "never always saw heard brings under beyond tower winter market boat key "
                                             "said my your quiet storm garden wolf promised yesterday gold road")
                                         .split(' ');
    QStringList picked;
    for (int count = random.bounded(6, 16); count > 0; --count)
        picked << words[random.bounded(words.size())];
    return picked.join(' ') + '.';
}

QByteArray noisePicture(qint64 bytes, QRandomGenerator& random)
{
    const int side = std::max(8, static_cast<int>(std::sqrt(bytes / 3)));
    QImage image({side, side}, QImage::Format_RGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), side * side))
        pixel = random.generate() | 0xff000000;
    QBuffer file;
    constexpr int uncompressed = 100;
    image.save(&file, "png", uncompressed);
    return file.data();
}

QByteArray noiseSound(qint64 bytes, QRandomGenerator& random)
{
    constexpr int rate = 44'100;
    const int frames = std::max(rate / 10, static_cast<int>(bytes / 2));
    QByteArray file = wavOf(0, frames, rate);
    for (qsizetype at = file.size() - 2 * frames; at < file.size(); ++at)
        file[at] = static_cast<char>(at % 2 == 0 ? random.bounded(256) : random.bounded(-4, 4));
    return file;
}

/// That of the `index`th, when `total` is shared out among `count`.
int shareOf(int total, int count, int index)
{
    return total / count + (index < total % count ? 1 : 0);
}

class LargeGameMaker {
public:
    explicit LargeGameMaker(const LargeGameSize& size) : m_size(size) {}

    Game make()
    {
        for (int index = 0; index < m_size.maps; ++index)
            addMap(index);
        return m_game.patch({{"kinds", m_kinds}, {"streamed", m_music}});
    }

private:
    /// What one map has, by the names in its events.
    struct Assets {
        QString statue = "statue";
        QString villager = "villager";
        QString model = {};
        QString music = {};
        QString sound = {};
        QStringList faces = {};
    };

    QString addAsset(const QString& name, const QByteArray& bytes)
    {
        m_game.file(kAssetFolder + name, bytes);
        return name;
    }

    QString addKind(const QString& name, const Json& appearance)
    {
        m_kinds[name.toStdString()] = {{"appearance", appearance}};
        return name;
    }

    Assets addAssets(int index)
    {
        const int count = shareOf(m_size.assets, m_size.maps, index);
        // The texture, the sprite and the model are tiny.
        const int largeCount = std::max(1, count - (count > 4 ? 3 : count > 3 ? 2 : 1));
        const qint64 bytes = m_size.assetBytes / m_size.maps / largeCount;
        const QString number = QString::number(index);
        const QStringList colour{largeGameColour(index).name()};
        Assets assets;
        if (count > 0) {
            const QString texture = addAsset("statue-" + number + ".png", pngOf(sheetOfColours(colour, 16)));
            assets.statue = addKind("statue-" + number, {{"shape", "box"}, {"size", 1500}, {"texture", texture}});
        }
        if (count > 1) {
            assets.music = addAsset("music-" + number + ".wav", noiseSound(bytes, m_random));
            m_music.push_back(assets.music);
        }
        if (count > 2)
            assets.sound = addAsset("sound-" + number + ".wav", noiseSound(bytes, m_random));
        if (count > 3) {
            const QString sprite = "villager-" + number;
            m_game.tileset(sprite, sheetOfColours(colour + QStringList{"white"}, 32), 32);
            assets.villager = addKind(sprite, {{"sprite", sprite}, {"size", 1500}});
        }
        if (count > 4) {
            const float height = 1 + static_cast<float>(index) / 1000;
            const QString model = addAsset("rock-" + number + ".glb", Glb::ofBoxes({{0, 0, 0, 1, height, 1}}).bytes());
            assets.model = addKind("rock-" + number, {{"model", model}, {"size", 1000}});
        }
        for (int face = 5; face < count; ++face)
            assets.faces << addAsset(fill("face-%1-%2.png", index, face - 5), noisePicture(bytes, m_random));
        return assets;
    }

    QString nextVariable() { return fill("flag%1", m_variableUses++ % std::max(1, m_size.variables)); }

    Json villager(const Assets& assets, int number, int lines)
    {
        static const QStringList names{"Aki", "Bram", "Chiyo", "Dara", "Emi", "Finn", "Goro"};
        Json actions = Json::array();
        for (int line = 0; line < lines; ++line) {
            actions.push_back({{"say", madeUpSentence(m_random)}, {"name", names[number % names.size()]}});
            if (!assets.faces.isEmpty())
                actions.back()["face"] = assets.faces[(number * kLinesOfVillager + line) % assets.faces.size()];
        }
        const QString variable = nextVariable();
        actions.push_back({{"add", variable}, {"value", 1}});
        // None stands in the hero's way.
        const int reach = m_size.side / 2 - 1;
        return {{"id", fill("villager-%1", number)},
                {"kind", assets.villager},
                {"x", m_random.bounded(3, reach) * (number % 2 == 0 ? 1000 : -1000)},
                {"z", m_random.bounded(-reach, reach) * 1000},
                {"events", {{{"on", "talk"}, {"if", variable + " < 3"}, {"do", actions}}}}};
    }

    static Json door(const char* id, int x, int z, const Json& action)
    {
        return {{"id", id}, {"kind", "door"}, {"x", x}, {"z", z}, {"events", {{{"on", "touch"}, {"do", {action}}}}}};
    }

    void addMap(int index)
    {
        const Assets assets = addAssets(index);
        const auto goTo = [](int other) { return Json{{"go", largeGameMap(other)}, {"at", "middle"}}; };
        Json things = Json::array();
        if (index == 0)
            things.push_back({{"kind", "hero"}, {"role", "player1"}, {"facing", 180}});
        else
            things.push_back(door("back", 0, 4000, goTo(index - 1)));
        things.push_back({{"id", "middle"}, {"kind", "place"}, {"facing", 180}});
        things.push_back(door("on", 0, -3000, index + 1 < m_size.maps ? goTo(index + 1) : Json{{"win", true}}));
        things.push_back({{"id", "statue"}, {"kind", assets.statue}, {"x", -2000}, {"z", -3000}});
        if (!assets.model.isEmpty())
            things.push_back({{"id", "rock"}, {"kind", assets.model}, {"x", 2000}, {"z", -3000}});
        const int lines = shareOf(m_size.lines, m_size.maps, index);
        for (int line = 0; line < lines; line += kLinesOfVillager)
            things.push_back(villager(assets, line / kLinesOfVillager, std::min(kLinesOfVillager, lines - line)));

        Map& map = m_game.project.maps[largeGameMap(index)] = Map(hillsRoundClearing(m_size.side, m_random));
        map.editThings() = Things(things);
        if (!assets.music.isEmpty())
            map.setMusic(assets.music);
        if (!assets.sound.isEmpty())
            map.setEvents({{{"on", "start"}, {"do", {{{"sound", assets.sound}}}}}});
    }

    LargeGameSize m_size;
    QRandomGenerator m_random{31};
    Game m_game{R"({"title": "A long road", "budget": "large", "meta": {"camera": "follow"}, "kinds": {
        "hero": {"body": "walker", "appearance": {"shape": "capsule", "color": "blue"}},
        "villager": {"appearance": {"shape": "capsule", "color": "orange"}},
        "statue": {"appearance": {"shape": "box", "color": "gray", "size": 1500}},
        "door": {"radius": 600, "appearance": {"shape": "cylinder", "color": "brown"}}, "place": {}}})"};
    Json m_kinds = Json::object();
    Json m_music = Json::array();
    int m_variableUses = 0;
};

} // namespace

Game largeGame(const LargeGameSize& size)
{
    return LargeGameMaker(size).make();
}

QString largeGameMap(int index)
{
    return index == 0 ? kFirstMapName : fill("map-%1", index);
}

QColor largeGameColour(int index)
{
    const std::array<QColor, 4> colours{Qt::magenta, Qt::cyan, Qt::red, Qt::yellow};
    return colours[index % colours.size()];
}

} // namespace tsumiki
