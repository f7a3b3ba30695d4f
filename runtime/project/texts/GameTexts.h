#pragma once

#include "project/actions/EventOwner.h"
#include "project/model/Wording.h"

#include <map>

// Every text that players read. They are found by the fields' descriptions, so a new action or field needs nothing
// here.

namespace tsumiki {

struct GameText {
    /// A `Message` is one that may have a speaker, whose name is a text of its own.
    enum class Sort { Message, Speaker, Choice, Other };

    Wording wording = Wording();
    Sort sort = Sort::Other;
    QString file = {};
    /// Of one in events.
    std::optional<EventOwner> owner = {};
    /// The owner's key, or else the file.
    QString holder = {};
    /// A JSON pointer from the owner's events, or else from the top of the file.
    std::string path = {};
    /// In the author's words, as in "gate, on cave" or "The item potion".
    QString place = {};
    /// What it is there, as in "Description". Empty for a message, and where the place says it all.
    QString label = {};
    /// Those of a message.
    Wording speaker = Wording();
    QString face = {};

    /// As in `maps/cave/gate:0.do.2.say`. It changes when lines are put before it.
    QString id() const;
    /// Its place and its label.
    QString where() const;
    /// Empty for one in the settings.
    QString map() const;
    /// Of one in events: the path of its action or its choice.
    std::string part() const { return path.substr(0, path.rfind('/')); }
    /// Of a choice: the path of the action that offers it.
    std::string question() const { return path.substr(0, path.rfind("/choices/")); }
    /// Of a message: its speaker's name, which may be empty.
    GameText speakersName() const;
};

struct FileTexts {
    std::vector<GameText> texts = {};
    /// The maps that its events go to.
    QStringList doors = {};
};

/// Of the settings' file or a map's, and empty for a map that does not exist. It is the same pointer until that file
/// changes.
std::shared_ptr<const FileTexts> textsOfFile(const Project& project, const QString& file);

using TextsByFile = std::map<QString, std::shared_ptr<const FileTexts>>;
TextsByFile textsByFile(const Project& project);

/// The title and the game's own events, then the maps as doors reach them from the start, then the rest.
std::vector<const GameText*> inOrderOfPlay(const TextsByFile& files, const QString& startMap);
std::vector<GameText> textsOf(const Project& project);

/// Writes each one's wording at its place, which is as it was when the text was listed.
void putTexts(Project& project, const std::vector<GameText>& texts);

} // namespace tsumiki
