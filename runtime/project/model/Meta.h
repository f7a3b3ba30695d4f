#pragma once

#include "core/match/Blueprint.h"
#include "project/model/Item.h"
#include "project/model/Kind.h"
#include "project/model/Wording.h"

namespace tsumiki {

/// The field, in rule units. A side that is not given is the map's.
struct Bounds {
    std::optional<int> width = {};
    std::optional<int> depth = {};
    std::optional<int> height = {};
    Source source = {};
};

struct Sky {
    /// What is drawn beyond the map's edge.
    enum class Surroundings { None, Sea, Hills, Edge };
    /// `Indoors` keeps out what falls on other maps.
    enum class Weather { Fine, Rain, Snow, Indoors };

    QString top = "#4a90dd";
    QString horizon = "#d6ebf8";
    /// The distance in blocks at which nothing shows.
    std::optional<double> fog = {};
    Surroundings surroundings = Surroundings::None;
    /// Of the sea or the hills.
    std::optional<QString> surroundingsColor = {};
    Weather weather = Weather::Fine;
    Source source = {};
};

struct Sunlight {
    QString color = "#ffffff";
    /// That of the light from the sky, where it is not the sun's.
    std::optional<QString> shade = {};
    double brightness = 100;
    /// In degrees.
    double direction = 27;
    double height = 53;
    bool shadows = false;
    Source source = {};
};

/// How the camera goes along with the player. What is left out suits its mode.
struct Framing {
    std::optional<int> distance = {};
    std::optional<int> pitch = {};
    int turn = core::Framing().turn;
    bool follows = false;
    bool smooth = false;
    bool zooms = false;
    /// Whether what hides the player or a speaker is cut away or faded.
    bool clearsView = true;
    Source source = {};
};

/// The asset that is heard as each of these happens.
struct SoundSlots {
    std::optional<QString> jump = {};
    std::optional<QString> land = {};
    std::optional<QString> step = {};
    std::optional<QString> splash = {};
    std::optional<QString> talk = {};
    std::optional<QString> hit = {};
    std::optional<QString> collect = {};
    Source source = {};
};

/// A number that the player sets on the start screen.
struct PlayerOption {
    Wording label = {};
    std::optional<double> min = {};
    std::optional<double> max = {};
    std::optional<double> step = {};
    std::optional<double> defaultValue = {};
    Source source = {};
};

/// A button on a touch screen that stands for a key.
struct TouchButton {
    QString key = "Space";
    Wording label = {};
    Source source = {};
};

/// A variable that is shown on the screen.
struct Counter {
    Wording label = {};
    /// An image or a sprite.
    std::optional<QString> icon = {};
    bool hidesAtZero = false;
    /// The variable counts ticks.
    bool showsClock = false;
    Source source = {};
};

/// How the game's windows look. A file may give only the name of its `base`.
struct GameTheme {
    enum class Base { Royal, Parchment, Forest, Candy, Neon, Retro };

    Base base = Base::Royal;
    /// Each takes the place of the base's.
    std::optional<QString> color = {};
    std::optional<QString> accent = {};
    std::optional<QString> text = {};
    /// An image in nine slices, and the side of its corners in pixels.
    std::optional<QString> picture = {};
    std::optional<int> slice = {};
    /// An image that is laid out as one of RPG Maker's window skins.
    std::optional<QString> skin = {};
    Source source = {};
};

/// The colours of the message box.
struct MessageBox {
    QString color = core::kDefaultBoxColour;
    QString text = core::kDefaultTextColour;
    QString frame = core::kDefaultFrameColour;
    Source source = {};
};

/// What lies over the game's picture.
struct HudOptions {
    /// Too many hearts are a bar too.
    enum class Health { Hearts, Bar, Hidden };

    Health health = Health::Hearts;
    bool minimap = false;
    /// In the game's menu.
    bool map = false;
    Source source = {};
};

struct LookOption {
    QString id = {};
    Wording label = {};
    Wording description = {};
    Appearance appearance = {};
    Source source = {};
};

/// Something whose appearance players choose.
struct LookSlot {
    enum class Owner { Each, Player1, Player2 };

    Wording label = {};
    Owner owner = Owner::Each;
    /// An option's id.
    std::optional<QString> defaultValue = {};
    std::vector<LookOption> options = {};
    Source source = {};

    QStringList ids() const;
};

/// `project.json`'s `meta`.
struct Meta {
    enum class Devices { Both, Pc, Mobile };
    enum class Saving { Automatic, Anywhere, Checkpoints };

    /// By their codes, the author's own first. Ask `languagesOf`, since a game need not list them.
    QStringList languages = {};
    Wording help = {};
    /// In its place on a touch screen.
    Wording touchHelp = {};
    core::CameraMode camera = core::CameraMode::Fixed;
    Framing framing = Framing();
    bool interpolate = false;
    /// Smooth edges, shaded corners, lit sprites, blobs and small effects.
    bool polish = false;
    /// Without one, only a game with no polish has them.
    std::optional<bool> gridLines = {};
    /// Without one, only a game with polish has them.
    std::optional<bool> hitNumbers = {};
    QStringList pauseKeys = {"Escape"};
    int seats = core::Meta().seats;
    std::vector<Wording> opponents = {};
    int rounds = core::Meta().rounds;
    /// In seconds.
    int countdown = core::Meta().countdownSeconds;
    int lives = core::Meta().lives;
    Saving saving = Saving::Automatic;
    Devices devices = Devices::Both;
    /// Without one, they are on where a walker is played.
    std::optional<bool> touchControls = {};
    Dictionary<TouchButton> touchButtons = {};
    Bounds field = {};
    Sky sky = {};
    Sunlight light = {};
    /// An asset's name for each effect.
    Dictionary<QString> sounds = {};
    SoundSlots soundSlots = SoundSlots();
    Dictionary<PlayerOption> options = {};
    Dictionary<LookSlot> looks = {};
    std::optional<QString> music = {};
    std::optional<QString> titlePicture = {};
    /// An image that stands for the title on the start screen.
    std::optional<QString> logo = {};
    /// The picture on a page's tab, and on a Windows game's file and window.
    std::optional<QString> icon = {};
    std::optional<QString> titleMusic = {};
    /// What the result says in place of "Clear!" and "Game over", and the image behind a win.
    Wording endingTitle = {};
    Wording gameOverTitle = {};
    std::optional<QString> endingPicture = {};
    GameTheme theme = GameTheme();
    std::optional<QString> font = {};
    MessageBox box = {};
    HudOptions hud = HudOptions();
    /// By the variables' names.
    Dictionary<Counter> counters = {};
    std::vector<MenuNumber> numbers = {};
    Source source = {};
};

TSUMIKI_DECLARE_RECORD(Bounds);
TSUMIKI_DECLARE_RECORD(Sky);
TSUMIKI_DECLARE_RECORD(Sunlight);
TSUMIKI_DECLARE_RECORD(Framing);
TSUMIKI_DECLARE_RECORD(SoundSlots);
TSUMIKI_DECLARE_RECORD(PlayerOption);
TSUMIKI_DECLARE_RECORD(TouchButton);
TSUMIKI_DECLARE_RECORD(Counter);
TSUMIKI_DECLARE_RECORD(GameTheme);
TSUMIKI_DECLARE_RECORD(MessageBox);
TSUMIKI_DECLARE_RECORD(HudOptions);
TSUMIKI_DECLARE_RECORD(LookOption);
TSUMIKI_DECLARE_RECORD(LookSlot);
TSUMIKI_DECLARE_RECORD(Meta);

} // namespace tsumiki
