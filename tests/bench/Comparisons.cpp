#include "tests/bench/Peers.h"
#include "tests/bench/PlayerParts.h"
#include "web/WebPage.h"

#include <QTest>

namespace tsumiki {
namespace {

/// The figures of engines that take turns, so that a busy spell of the machine falls on all of them.
class Rounds {
public:
    void add(const QString& name, FrameTime figure)
    {
        if (figure)
            m_figures[name].push_back(*figure);
    }

    /// The least median among the names that have `word` in them.
    FrameTime best(const QString& word) const
    {
        FrameTime least;
        for (const auto& [name, figures] : m_figures) {
            if (name.contains(word))
                least = std::min(least.value_or(medianOf(figures)), medianOf(figures));
        }
        return least;
    }

    void printAll(const QString& subject, const char* unit) const
    {
        for (const auto& [name, figures] : m_figures)
            print(subject + ", " + name, medianOf(figures), unit);
    }

    void printRatio(const QString& theirs, const QString& ours) const
    {
        if (const FrameTime their = best(theirs), our = best(ours); their && our)
            print(fill("  %1 / %2", theirs, ours), *their / *our, "times");
    }

private:
    std::map<QString, std::vector<double>> m_figures;
};

PeerScene peerSceneOf(const QString& name, const Project& project, PeerScene::Style style)
{
    PlayerParts parts(project);
    QTest::qWait(1500);
    return {name, parts.player.session().scene(), style};
}

void addPeers(Rounds& rounds, const PeerScene& scene, const QString& style)
{
    for (const QString& driver : PeerScene::kGodotDrivers)
        rounds.add(style + ", Godot on " + driver, scene.drawInGodot(driver));
    rounds.add(style + ", three.js", scene.drawInThree());
}

} // namespace

void compareFrames(const QString& name, const Project& project, const std::optional<Project>& usual)
{
    Rounds rounds;
    const PeerScene alike = peerSceneOf(name, project, PeerScene::Style::Alike);
    for (int round = 0; round < 3; ++round) {
        rounds.add("our player", timePlayerFrame(name, project));
        addPeers(rounds, alike, "like for like");
        rounds.add("our page", drawAsPage(name, project));
        if (usual) {
            rounds.add("our usual player", timePlayerFrame(name + "-usual", *usual));
            rounds.add("our usual page", drawAsPage(name + "-usual", *usual));
        }
    }
    addPeers(rounds, peerSceneOf(name, project, PeerScene::Style::Usual), "as users get it");
    rounds.printAll("A frame of " + name, "ms");
    rounds.printRatio("as users get it", usual ? "our usual player" : "our player");
    rounds.printRatio("like for like", "our player");
    rounds.printRatio("like for like, three.js", "our page");
}

void benchPeerLaunch()
{
    // With no title screen, so that both engines are timed to the same picture.
    const Project adventure
        = Game::fromTemplate("adventure").patch(Json::parse(R"({"meta": {"titlePicture": null}})")).project;
    const PeerScene scene = peerSceneOf("adventure", adventure, PeerScene::Style::Alike);
    const OurCommand player("tsumiki-player", adventure);
    Rounds times;
    Rounds peaks;
    const auto launch = [&](const QString& name, const Command& command) {
        const Launch running(command);
        times.add(name, running.milliseconds());
        QTest::qWait(3000);
        peaks.add(name, running.peakMegabytes());
    };
    for (int round = 0; round < 5; ++round) {
        launch("our player", player);
        for (const QString& driver : PeerScene::kGodotDrivers) {
            if (const std::optional<Command> godot = scene.godotCommand(driver))
                launch("Godot on " + driver, *godot);
        }
    }
    times.printAll("Launch of adventure", "ms");
    times.printRatio("Godot", "our player");
    peaks.printAll("Peak memory of adventure", "MB");
    peaks.printRatio("Godot", "our player");
    print("A page with no assets", static_cast<double>(writeWebPage(Game().project).size()) / 1e6, "MB");
}

} // namespace tsumiki
