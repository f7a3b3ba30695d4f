#pragma once

#include "player/Devices.h"
#include "player/FrameClock.h"
#include "player/Gamepads.h"
#include "player/Hud.h"
#include "player/KeyHints.h"
#include "player/Maps.h"
#include "player/MessageLog.h"
#include "player/MyRun.h"
#include "player/Pager.h"
#include "player/Preferences.h"
#include "player/Records.h"
#include "player/SavedGames.h"
#include "player/Soundtrack.h"
#include "player/TextEntry.h"
#include "player/screens/Card.h"
#include "player/screens/Overlay.h"

namespace tsumiki::player {

class MenuScreens;

TSUMIKI_ENUM(State, Start, Playing, Paused, Over, Failed)
/// What a frame came from. A `Still` is only looked at: it makes no sound, and ends nothing.
TSUMIKI_ENUM(Cause, Live, Recording, Seek, Still)
/// Who a key was for.
TSUMIKI_ENUM(Taker, Window, Menu, Game)

/// What the system did with a mouse that the window was to hold.
TSUMIKI_ENUM(Hold, Granted, Refused, Lost)

/// Where the mouse has turned the camera since the frame that had this `turns`.
struct MouseLook {
    int yaw = 0;
    int pitch = 0;
    int turns = 0;
    TSUMIKI_FIELDS(MouseLook, yaw, pitch, turns)
};

/// What a window is to ask of the rules for its next frame.
struct FramePlan {
    int ticks = 0;
    double alpha = 1;
    double seconds = 0;
    std::optional<MouseLook> mouseLook = {};
    Json looks = Json::object();
    std::optional<Preview> preview = {};
    /// As `KeyHints` gives it. Empty for the default.
    std::string talkKey = {};
    /// The frame's status is to have the match as a saved game.
    bool asksForSave = false;
    core::InputEvents input = {};
    TSUMIKI_FIELDS(FramePlan, ticks, alpha, seconds, mouseLook, looks, preview, talkKey, asksForSave)
};

/// Plays one game in real time, for the studio, the player and the page alike. A window gives it raw events and the
/// frames that arrive. It gives back a tree of parts, and says when to ask for a frame and with what. Its functions
/// are in four files, by their job: the state of play, frames, input, and screens.
class Presenter {
public:
    /// Nothing runs until one of the next four functions is called.
    Presenter(Window& window, Surroundings surroundings, Description game);

    /// The start screen if the game has one, or else a match.
    void open();
    /// What is shown before a match. With a menu, that is the start screen.
    void warmUp(bool hasMenu);
    /// From the saved game with these facts, if there are any.
    void startMatch(const Json& savedGame = {});
    /// The window has begun a match with this replay's header. Such a match keeps no `g.saved`.
    void watch(const Json& header);
    /// The game has been edited.
    void setGame(Description game);

    /// The answer to `Window::askForSaveFile`.
    void takeSaveFile(const std::string& text);
    /// The answer to `Window::offerRunFile`.
    void noteRunFile(const RunFileOutcome& outcome);
    /// Stores what has changed in `g.saved`. Call it before the window goes.
    void keepRecords();

    State state() const { return m_state; }
    /// Whether the keys and the mouse are the game's.
    bool takesInput() const { return m_devices.mode() != Devices::Mode::Off; }
    /// With no menu over the picture.
    void setPaused(bool isPaused);
    void pauseWithMenu();
    /// Pauses a match whatever its state, and clears the view, for a look at another tick.
    void standStill();
    /// While paused: one more tick.
    void step();
    /// The window has dropped the recorded future, and live input goes on from here.
    void takeOver();
    void setSpeed(double times) { m_speed = times; }
    /// The studio's free camera needs the mouse.
    void setLeavesMouseFree(bool leavesFree);

    /// Opens a screen whatever the state of play, for a picture of it. `slot` is the one that the looks screen shows.
    void showScreen(ScreenKind kind, const std::string& slot = {});
    Overlay& overlay() { return m_overlay; }
    OpenMenu& menu() { return m_menu; }
    const Hud& hud() const { return m_hud; }
    Devices& devices() { return m_devices; }
    /// A key or a mouse button. F3 is always the window's.
    Taker key(core::Key key, bool isDown, bool isRepeat);
    /// Many times a second while any is plugged in, and once more when none is.
    void notePads(const std::vector<PadState>& pads);
    /// A click or a tap on one of the message's choices, or else on its box.
    void pressMessage(std::optional<int> choice);
    /// Finishes typing the message's page, or else turns it. Returns whether there was more of it to show.
    bool readOn();
    bool hasMorePages() const { return m_pager.hasMorePages(); }
    void loseFocus();
    void noteHold(Hold hold);
    void resize(double width, double height);
    /// For a picture that would otherwise stand still.
    void redraw() { m_needsRedraw = true; }

    /// In seconds: 0 if the next frame is due, and nothing if none is wanted.
    std::optional<double> waitForFrame(double refreshRate) const;
    /// Lets the time since the last one pass. `lens` is that of the picture on the screen.
    FramePlan planFrame(const std::optional<Lens>& lens);
    /// A frame in which no time passes.
    FramePlan planStill();
    void noteFrame(const Status& status, Cause cause);
    /// How long the scripts took to make the latest frame, and the window to draw it.
    void noteCost(double scriptMilliseconds, double drawMilliseconds);
    /// The window has had to wait for the game's files, and that time is not to be played.
    void noteWait() { m_lastAsked = m_window.seconds(); }
    void noteFault(const std::string& text);
    Detail detail() const { return m_quality.detail(m_state == State::Paused); }

private:
    MenuScreens menuScreens();
    /// One from which the options and the saved games can be opened.
    void openMenu(std::function<Screen()> build);
    void openStartScreen();
    void openPauseScreen();
    void openResultScreen(const std::string& warning);
    void openTextEntry();
    Screen myRunScreen();
    /// Whether a screen that was opened from a menu has a use for Escape and for letters.
    bool isInSubmenu() const;
    /// The screen that the open message is shown as: for typing, a shop or credits. `None` for the message box.
    ScreenKind screenOfMessage() const;
    /// Opens or closes that screen, as the message asks.
    void followMessageScreen();
    bool showsMessageBox() const;
    /// Whether such a screen takes input from whoever is playing.
    bool awaitsScreen() const;
    bool hasGameMenu() const;
    /// What the pause has, and the last tab of the game's menu.
    std::vector<Part> pauseRows();
    Screen gameMenuScreen();
    Screen shopScreen();
    Screen creditsScreen();
    /// Brings the game's menu, a shop or the credits up to date with a frame.
    void followFrameInMenu(bool haveBelongingsChanged);
    /// Whether the open message waits for a text from whoever is playing.
    bool awaitsText() const;
    bool canSkipScene() const;
    void skipScene();
    /// With the screens that were opened from it.
    void closeMenu();
    void perform(Command command);
    /// Of two languages it takes the other, and of more it opens their list.
    void changeLanguage();
    void chooseLanguage(const std::string& code);
    void resetQuality();
    /// While the game takes no input.
    Taker keyForMenu(core::Key key, bool isDown, bool isRepeat);
    /// Resumes play with a tap on this key.
    void resumeWith(const std::string& code);
    void playWith(const PadUse& pad);
    void reset(const Json& header);
    bool hasStartScreen() const;
    KeyHints hints() const;
    void setPadInHand(bool isInHand);
    void refreshHints();
    void followMessage(const Status& shown);
    /// Returns whether the message box has used the press, so that the rules are not to hear it.
    bool offerToMessage(core::Key key);
    /// Shows more of the open message, or else closes it, with the choice that is lit if it is a question.
    void confirmMessage(int seat);
    /// Nothing while none is open.
    std::optional<MessageBox> messageBox() const;
    /// Whether this key opens the log while a message is open. It is the key's meaning, after the player's bindings.
    bool opensLog(core::Key key) const;
    /// From play, to which closing it goes back.
    void openLogOverMessage();
    /// Whether a person's match is under way, which loading another would end.
    bool isInMatch() const;
    /// Whether the match goes into "Save my run".
    bool recordsRun() const;
    /// Adds those of `Continue`, `Save`, `SavedGames` and `Log` that have a use now.
    void offerSavesAndLog(std::vector<Command>& offered) const;
    void updateMusic();
    void setState(State state);
    void updateDevices();
    void updateHud();
    /// Takes what a frame brings for the maps, and begins or ends the pause at a death.
    void followHud(const Status& status, Cause cause);
    bool isPausedByDeath() const;
    /// For the game's menu.
    bool hasMapPage() const;
    Part mapPage();
    /// What a frame of people's play brings that is to last.
    void keep(const Status& status);
    void finish(Cause cause);
    bool pausesWith(core::Key key) const;

    Window& m_window;
    Surroundings m_surroundings;
    Translator m_tr;
    Records m_records;
    SavedGames m_savedGames;
    Lobby m_lobby;
    Preferences m_preferences;
    Overlay m_overlay;
    OpenMenu& m_menu = m_overlay.menu();
    Devices m_devices;
    Gamepads m_pads;
    Soundtrack m_soundtrack;
    FrameClock m_clock;
    Quality m_quality;
    Pager m_pager;
    MessageLog m_messageLog;
    TextEntry m_textEntry;
    MyRun m_myRun;
    Hud m_hud;
    Maps m_maps;
    bool m_showsLicences = false;
    bool m_showsLanguages = false;
    MenuCursor m_gameMenuCursor;
    MenuCursor m_shopCursor;
    /// The age of the credits at which they were hurried, while they are, and the ticks that hurrying has gained.
    std::optional<int> m_creditsHurriedAt;
    int m_creditsGain = 0;
    /// A command of the game's menu is on its way, and may begin a message or a scene.
    bool m_awaitsMenuCommand = false;

    State m_state = State::Start;
    double m_stateSince = 0;
    /// What the latest frame said of this match, once there is one.
    std::optional<Status> m_status;
    Seating m_seating;
    enum class Source { WarmUp, WarmUpWithMenu, People, Replay } m_source = Source::WarmUp;
    bool m_leavesMouseFree = false;
    /// `g.saved`, while it waits to be stored, and when it last was.
    std::string m_unkeptRecords;
    double m_recordsKeptAt = 0;
    double m_saysSavedUntil = 0;
    /// The last to have gone down while the game took input, until it comes up.
    std::optional<core::Key> m_keyHeldForGame;
    /// When the moment that the frames show began, while that is a death.
    std::optional<double> m_diedAt;
    /// When the result's buttons begin to work.
    std::optional<double> m_restsUntil;

    double m_speed = 1;
    double m_lastAsked = 0;
    double m_lastAlpha = 1;
    /// Steps that were asked for while the rules were busy.
    int m_stepsOwed = 0;
    bool m_needsRedraw = false;
};

} // namespace tsumiki::player
