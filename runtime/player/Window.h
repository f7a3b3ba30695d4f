#pragma once

#include "player/Description.h"
#include "player/MusicState.h"
#include "player/Wire.h"

namespace tsumiki::player {

/// What a menu's buttons do. A window does those that its `Surroundings` offer, but for `Licences`,
/// `Language`, which leads to `chooseLanguage`, and `SaveMyRun`, which leads to `offerRunFile`. `SaveRun` is the
/// studio's.
TSUMIKI_ENUM(Command, Start, Continue, Again, Resume, SkipScene, StartScreen, Options, SavedGames, Save, Log, SaveRun,
             SaveMyRun, Stop, Quit, FullScreen, Open, Language, Licences)

struct Volume {
    /// From 0 to 1.
    double level = 1;
    bool isMuted = false;
    /// The music's, as a share of that.
    double music = 1;
    TSUMIKI_FIELDS(Volume, level, isMuted, music)
};

/// What is kept for a game between visits, each as the text of some JSON. All games share `Preferences`.
/// `SavedGame` is the autosave. `DamagedGame` is a saved game that could not be read, in case someone can mend it.
TSUMIKI_ENUM(StorageKey, Choices, Saved, SavedGame, Preferences, EarlierSavedGame, SetAsideGame, DamagedGame, Slot1,
             Slot2, Slot3, Slot4, Slot5, Slot6, Slot7, Slot8, Slot9, Slot10, Slot11, Slot12)
/// The autosave or a slot: the player must be told when one cannot be stored or read.
constexpr bool isOwnSave(StorageKey storageKey)
{
    return storageKey == StorageKey::SavedGame || storageKey >= StorageKey::Slot1;
}

TSUMIKI_ENUM(Purpose, WarmUp, Match)

struct CalendarTime {
    /// Since 1970.
    double milliseconds = 0;
    /// As the player would write it, to the minute.
    std::string text = {};
    TSUMIKI_FIELDS(CalendarTime, milliseconds, text)
};

/// What has become of the file of "Save my run".
struct RunFileOutcome {
    std::string name = {};
    /// Why it was not saved, or nothing.
    std::string problem = {};
    /// It has been left to the browser, which says no more of it.
    bool isDownload = false;
    TSUMIKI_FIELDS(RunFileOutcome, name, problem, isDownload)
};

/// What a `Presenter` needs of the desktop or of the page. None of it decides anything.
class Window {
public:
    virtual ~Window() = default;

    virtual std::string translate(const std::string& english) = 0;
    /// Since any fixed moment.
    virtual double seconds() = 0;
    virtual CalendarTime calendarTime() { return {}; }
    /// The latest frame with no overlay, cropped and shrunk, as a JPEG's `data:` address. Empty where there is none.
    virtual std::string takePicture(int /*width*/, int /*height*/) { return {}; }

    /// Empty where there is nothing.
    virtual std::string load(StorageKey storageKey) = 0;
    /// Returns why it was not kept, or nothing.
    virtual std::string store(StorageKey storageKey, const std::string& text) = 0;

    /// Lets the player keep this text as a file.
    virtual void offerSaveFile(const std::string& text) = 0;
    /// Lets the player choose a file, and later gives its text to `Presenter::takeSaveFile`.
    virtual void askForSaveFile() = 0;
    /// Lets the player keep this text as a run's file. Unless they decline, it later calls `Presenter::noteRunFile`.
    virtual void offerRunFile(const std::string& /*text*/) {}
    /// Puts it on the clipboard, and returns whether it could.
    virtual bool copyText(const std::string& /*text*/) { return false; }

    /// Loads the rules anew. `header` is a replay's but for `saved` and, in a match, a random seed, which it returns.
    virtual std::uint32_t begin(Purpose purpose, const Json& header, const std::string& saved) = 0;
    /// Whether the match has recorded input ahead of it.
    virtual bool isInThePast() { return false; }
    virtual void noteStateChange() {}

    virtual void warn(const std::string& text) = 0;
    virtual void holdMouse(bool holds) = 0;
    /// One of those that its `Surroundings` offer.
    virtual void perform(Command command) = 0;
    /// One of the game's. It is to give the presenter the game in that language.
    virtual void chooseLanguage(const std::string& /*code*/) {}

    virtual void playEffect(const std::string& name) = 0;
    virtual void playMusic(const MusicChange& change) = 0;
    /// How long a sound in the game's assets is, or 0 where there is none that plays.
    virtual double secondsOf(const std::string& asset) = 0;
    /// The music too.
    virtual void stopSounds() = 0;
    /// It is remembered for every game.
    virtual Volume volume() = 0;
    virtual void setVolume(Volume volume) = 0;
};

/// How one window differs from another.
struct Surroundings {
    std::vector<Command> commands = {};
    /// A page knows what it is on. Elsewhere, a game is played whatever it is made for.
    std::optional<Device> device = {};
    /// Even for a game with nothing to choose.
    bool hasStartScreen = false;
    /// What `Command::Licences` shows.
    std::string licences = {};
    TSUMIKI_FIELDS(Surroundings, commands, device, hasStartScreen, licences)
};

} // namespace tsumiki::player
