#pragma once

#include "desktop/audio/Sound.h"
#include "desktop/render/Scene.h"
#include "desktop/rewind/Trace.h"
#include "desktop/session/Fault.h"
#include "desktop/session/HostConnection.h"
#include "player/Status.h"
#include "project/model/Project.h"

namespace tsumiki {

namespace core {
struct Blueprint;
}

class SceneLoader;

/// In blocks.
struct CameraPose {
    QVector3D position;
    QVector3D target;
    float fovDegrees = 50;
    /// Above 0 for a view with no perspective: how much it shows from top to bottom.
    float span = 0;
};

/// What the looks screen has open.
struct Preview {
    QString slot;
    int seat = 0;
    /// In pixels, as is how much of the view's bottom the screen hides.
    QList<QPointF> taps = {};
    int covered = 0;
};

/// What the studio lays over a running game.
struct Gizmos {
    /// It is drawn through, and the game's own camera stays as it is.
    std::optional<CameraPose> camera;
    std::optional<Followed> chosen;
    bool showsShapes = false;
    /// Only those of solid things, where they are not hidden.
    bool showsSolids = false;
};

/// What a frame is to show.
struct View {
    QSize size;
    double seconds = 0;
    double alpha = 1;
    /// Where the mouse has turned the camera since the status that had this `turns`.
    std::optional<core::Look> look = {};
    int turns = 0;
    /// Overrides the game's own.
    std::optional<CameraPose> camera = {};
    /// As in the snapshot, with gaps.
    Json looks = Json::object();
    /// Shows this seat instead of the person's own.
    std::optional<int> seat = {};
    bool isMobile = false;
    std::optional<Preview> preview = {};
    Gizmos gizmos = {};
    /// What the bubble over a speaker shows. Empty for the default.
    QString talkKey = {};
    bool asksForSave = false;
    /// The player's, and then the author's own. With none, Tsumiki's.
    QStringList languages = {};
};

/// Some ticks of a recorded match.
struct Run {
    int ticks = 0;
    /// Its input and edits replace those that the host has not used yet.
    Replay recorded = {};
    std::optional<View> view = {};
    std::optional<Followed> follow = {};
    /// Skips countdowns and breaks, and delivers no effect.
    bool seeks = false;
    /// With this, the rules keep their past for `approach`: at least from this tick on.
    std::optional<int> keepsFrom = {};
    /// Whether the trace is to have `cells` and `deaths`.
    bool tracksPlayer = false;
};

/// One host process with one game in it. Requests return at once; signals tell what came of them.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Play,
        /// The map and its things, without the game's scripts.
        Edit,
        /// The rules alone, with nothing drawn.
        Simulate,
    };
    enum class Level { Log, Warning, Error };

    /// Starts the host and warms it up, so that a later `load` is quick.
    explicit Session(Mode mode, HostLimits limits = {});
    ~Session() override;

    /// Hands over the assets and the visual, which last through every match that follows.
    void load(const Project& project);
    /// As `load`, but the scene is made anew only if it holds something that `project` has changed.
    void revise(const Project& project);
    /// Has the host keep each map that a match gets to, as `startLagging` needs.
    void keepMaps() { m_keepsMaps = true; }
    /// Call when the application's language has changed.
    void sendTexts();
    /// Begins a match in a new context. `header` is a replay's.
    void startMatch(const Project& project, const QString& mapName, const Json& header);
    /// Begins the same match again, for a seek.
    void restartMatch(const Project& project, const Json& header);
    /// Begins what is shown before a match: the CPU plays a little, and then the rules stand still.
    void warmUp(const Project& project, const Json& header = Json::object());
    /// Queues `input`, lets `ticks` ticks of time pass, and draws a frame.
    void advance(int ticks, const core::InputEvents& input, const View& view);
    /// Runs the rules `ticks` times, skipping countdowns and breaks. Draws the last tick if there is a `view`.
    void fastForward(int ticks, const Replay& recorded = {}, const std::optional<View>& view = {},
                     bool isTraced = false);
    /// As `advance`, and what the ticks did is `traced`.
    void run(const Run& run);
    /// Goes as near to `tick` as the kept past allows without running the rules. An empty trace says where that is.
    void approach(int tick);
    /// Drops what is kept of later ticks. A self-contained match that is later itself goes back.
    void forgetAfter(int tick);
    /// Begins the match again in a second set of rules, which run unseen and hold nothing up.
    void startLagging();
    /// Lets those run on to `tick`.
    void runBehind(int tick, const Replay& recorded);
    /// Makes them the match's rules, wherever they have got to.
    void promoteLagging();
    /// An editor's change. The scene's terrain has it at once, and the things that ride on it with the next frame.
    void patchMap(core::Layer layer, core::Cell corner, const core::Grid& patch);
    void setCutaway(const player::Cutaway& cutaway) { m_scene.terrain().setCutaway(cutaway); }
    /// An editor's change, which replaces every entity.
    void placeThings(const Things& things);
    /// An editor's change to the thing at one place in the map's list, or in that of the last `placeThings`.
    void replaceThing(int index, const Thing& thing);
    /// Asks for the present snapshot, with its hash.
    void requestReport();
    /// Asks for the state, the entities, and the fields of one: that under `ray`, or else the `chosen` one.
    void inspect(const QString& chosen, const std::optional<core::Ray>& ray = {});
    /// Asks what would keep a script from loading. It is not run.
    void checkSyntax(const QString& source);

    /// Runs the event loop until every request is answered. For commands; a window must not wait.
    Result<> wait();

    bool isBusy() const { return m_host.isBusy(); }
    /// Whether the core holds all of the match, so that it can be played on from any kept tick.
    bool isSelfContained() const;
    const std::optional<Fault>& fault() const { return m_fault; }
    const Scene& scene() const { return m_scene; }
    /// Empty before the first frame.
    QString shownMap() const { return m_shownMaps.empty() ? QString() : m_shownMaps.front().first; }
    const Project& project() const { return m_project; }
    const player::Status& status() const { return m_status; }
    const QByteArray& report() const { return m_report; }
    /// Time spent on the latest request.
    double rulesMilliseconds() const { return m_rulesMilliseconds; }
    double sceneMilliseconds() const { return m_sceneMilliseconds; }
    HostConnection& host() { return m_host; }

Q_SIGNALS:
    /// Every request has been answered.
    void settled();
    /// Comes before `settled` when the scene and the status are new.
    void frameReady();
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place);
    /// Those of a large game that may soon be played.
    void soundsDecoded(const tsumiki::DecodedSounds& sounds);
    void traced(const tsumiki::Trace& trace);
    /// As `inspection.ts` makes it, with `state` and `fields` parsed.
    void inspected(const tsumiki::Json& inspection);
    /// Its message is empty where there is nothing wrong.
    void syntaxChecked(const tsumiki::Fault& fault);
    /// The host has been ended. The scene stays as it was last drawn.
    void failed(const tsumiki::Fault& fault);

private:
    void loadRules(const Project& project, const QString& mapName, const Json& header, bool isWarmUp);
    void takeProject(const Project& project);
    void giveMap(int serial, int index);
    void loadScene();
    void notePlaced(const Things& things);
    void showMaps(const Json& maps);
    void renewSceneries();
    void notePainted(int map, const QByteArray& cells);
    void updateScenery();
    bool checkFiles();
    void open(Address context);
    void claim(Address context);
    void onMessage(const Json& sent, const QByteArrayList& blobs);
    void onFinished(double rulesMilliseconds, double sceneMilliseconds);
    void fail(const Fault& fault);

    Mode m_mode;
    HostConnection m_host;
    QList<Address> m_unusedContexts;
    /// The latest load of the rules, and the blueprints of those that may still ask for a map, by their serials.
    Message m_load;
    std::map<int, std::shared_ptr<const core::Blueprint>> m_blueprints;
    /// As it was last given. Some of its maps may not have been parsed yet.
    Project m_project;
    /// The one that the rules were given last, held so that it is read only once.
    Map m_latestMap;
    bool m_keepsMaps = false;
    bool m_requiresConfinement = false;
    std::unique_ptr<SceneLoader> m_loader;
    /// The maps that the scene has, the present one first, each with the materials that its scenery is made for.
    std::vector<std::pair<QString, std::optional<std::set<int>>>> m_shownMaps;
    Scene m_scene;
    player::Status m_status;
    QByteArray m_report;
    std::optional<Fault> m_fault;
    int m_matchCount = 0;
    /// How many times the rules have been loaded, and which of them the status is from.
    int m_serial = 0;
    int m_statusSerial = 0;
    /// The host has yet to finish this many messages of matches that have been replaced.
    int m_staleMessages = 0;
    bool m_hasNewFrame = false;
    double m_rulesMilliseconds = 0;
    double m_sceneMilliseconds = 0;
};

} // namespace tsumiki
