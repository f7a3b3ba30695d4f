#pragma once

#include "core/input/Input.h"
#include "player/Belongings.h"
#include "player/screens/Theme.h"

#include <optional>
#include <string>
#include <vector>

namespace tsumiki::player {

TSUMIKI_ENUM(Device, Computer, Phone)
/// What a player can keep in a slot: any moment, or the last autosave.
TSUMIKI_ENUM(Saving, AtCheckpoints, Anywhere)
/// In the order of `HudOptions::Health`.
TSUMIKI_ENUM(HealthLook, Hearts, Bar, Hidden)

/// A number that is set on the start screen.
struct Option {
    std::string name;
    std::string label = {};
    double least = -core::kMaxCoordinate;
    double most = core::kMaxCoordinate;
    double stride = 1;
    double defaultValue = 0;
    TSUMIKI_FIELDS(Option, name, label, least, most, stride, defaultValue)
};

struct SlotOption {
    std::string id;
    std::string label = {};
    std::string description = {};
    TSUMIKI_FIELDS(SlotOption, id, label, description)
};

/// Something whose look is chosen.
struct Slot {
    std::string name;
    std::string label = {};
    /// With none, each seat has its own.
    std::optional<int> owner = {};
    std::string defaultValue = {};
    std::vector<SlotOption> options = {};
    TSUMIKI_FIELDS(Slot, name, label, owner, defaultValue, options)
};

/// A button on a touch screen that stands for a key.
struct PadKey {
    std::string code;
    std::string label;
    /// It is a command, like a menu's button: the key is tapped when the finger lifts, unless that has slid off.
    bool actsOnLift = false;
    TSUMIKI_FIELDS(PadKey, code, label, actsOnLift)
    bool operator==(const PadKey&) const = default;
};

/// What the author has chosen for the screens before and after a match. Pictures and music are assets, or empty.
struct TitleAndEnding {
    std::string logo = {};
    std::string titleMusic = {};
    std::string endingTitle = {};
    std::string gameOverTitle = {};
    std::string endingPicture = {};
    /// Those of its assets, each once.
    std::vector<std::string> credits = {};
    TSUMIKI_FIELDS(TitleAndEnding, logo, titleMusic, endingTitle, gameOverTitle, endingPicture, credits)
};

struct OfferedLanguage {
    std::string code;
    /// In itself.
    std::string name = {};
    TSUMIKI_FIELDS(OfferedLanguage, code, name)
};

/// All that the player knows of a game.
struct Description {
    std::string title = {};
    std::string help = {};
    std::string touchHelp = {};
    int seats = 1;
    /// The CPU's names.
    std::vector<std::string> opponents = {};
    std::vector<Option> options = {};
    std::vector<Slot> slots = {};
    std::vector<int> pauseKeys = {};
    std::optional<Device> onlyFor = {};
    bool hasRules = false;
    /// A visual draws its own countdown.
    bool hasVisual = false;
    bool hasTouchControls = false;
    bool hasJump = true;
    bool hasMouseLook = false;
    std::vector<PadKey> buttons = {};
    bool hasTalk = false;
    bool hasAttack = false;
    bool isPolished = false;
    /// Whether its camera turns in steps, and how high the mouse may turn it.
    bool turnsInSteps = false;
    int highestPitch = core::kMaxPitch;
    /// Whether Q and R turn a camera that the mouse turns. They do not where the game has a use of its own for either.
    bool turnsByKeys = false;
    /// An image in its assets, or empty.
    std::string titlePicture = {};
    Theme theme = Theme();
    /// Empty for a game that has none.
    std::string id = {};
    /// Says which export this is. Empty for a project's folder.
    std::string exportId = {};
    bool mayBeSaved = false;
    Saving saving = Saving::AtCheckpoints;
    bool mayHaveMessages = false;
    /// Those that its events listen for.
    std::vector<int> eventKeys = {};
    HealthLook healthLook = HealthLook::Hearts;
    bool hasMinimap = false;
    /// In its menu.
    bool hasMap = false;
    std::vector<ItemDescription> items = {};
    std::vector<QuestDescription> quests = {};
    TitleAndEnding screens = TitleAndEnding();
    /// The code of the language that these texts are in, and all that the game has, the author's own first.
    std::string language = {};
    std::vector<OfferedLanguage> languages = {};
    TSUMIKI_FIELDS(Description, title, help, touchHelp, seats, opponents, options, slots, pauseKeys, onlyFor, hasRules,
                   hasVisual, hasTouchControls, hasJump, hasMouseLook, buttons, hasTalk, hasAttack, isPolished,
                   turnsInSteps, highestPitch, turnsByKeys, titlePicture, theme, id, exportId, mayBeSaved, saving,
                   mayHaveMessages, eventKeys, healthLook, hasMinimap, hasMap, items, quests, screens, language,
                   languages)

    const std::string& helpFor(std::optional<Device> device) const
    {
        return device == Device::Phone && !touchHelp.empty() ? touchHelp : help;
    }
    bool hasChoices() const { return seats > 1 || !options.empty() || !slots.empty(); }
};

} // namespace tsumiki::player
