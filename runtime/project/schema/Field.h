#pragma once

#include "project/model/AssetType.h"
#include "project/schema/Record.h"
#include "project/schema/Schema.h"

#include <optional>

namespace tsumiki {

struct Settings;

/// What a project's files refer to by name. An `Event` is a named one, and a `Thing` is named by its id. A `Picture` is
/// an image or a sprite, and `resolved` tells which. An `Item` is also a `Variable`, and they are renamed together.
enum class Named { Asset, Sprite, Map, Kind, Look, Variable, Event, Thing, Picture, Item, Bonus };
Named resolved(Named what, const QString& name);

/// Who has to hear of a change while a game runs.
enum class Audience { Nobody, Rules, Scene, Both };

/// A group of rows in the studio's forms.
enum class Section {
    General,
    Appearance,
    Body,
    Feel,
    Moving,
    Fighting,
    Camera,
    Picture,
    Sounds,
    Match,
    Screens,
    Theme,
    Box,
    Hud,
    Web,
    Bounds,
    Sky,
    Light
};

/// How a form shows a value, where its sort does not say it all.
enum class ShownAs {
    Itself,
    Blocks,
    BlocksASecond,
    WholeBlocks,
    Seconds,
    TicksAsSeconds,
    Percent,
    Degrees,
    DegreesASecond,
    Colour
};

/// A field's row in a form. Its texts are English, marked for translation in the context `Text`.
struct Row {
    Section section = Section::General;
    const char* label = "";
    ShownAs shownAs = ShownAs::Itself;
    /// What stands for the key's absence, where no value does.
    const char* automatic = nullptr;
    /// Shown while the key is absent, in place of the field's own default.
    Json defaultValue = {};
    /// Whether the row shows for this record. It always does where this is empty.
    std::function<bool(const Json& record, const Settings& settings)> matters = {};
};

/// One member of a record, for code that works on any record's JSON.
struct Field {
    /// An `Expression` is a whole number from `min` to `max`, or the text of an expression.
    enum class Sort { Flag, Integer, Expression, Number, Text, Wording, Colour, Word, Record };
    enum class Count { One, List, Dictionary };
    struct Word {
        Word(const char* word = nullptr, const char* label = nullptr) : word(word), label(label) {}
        template<typename Enum>
        requires std::is_enum_v<Enum> Word(Enum value, const char* word, const char* label = nullptr)
            : word(word), label(label), value(static_cast<int>(value))
        {
        }

        /// Null stands for the key's absence.
        const char* word;
        const char* label;
        /// What it means, where the field's member is an enum.
        int value = -1;
    };

    const char* key = "";
    Sort sort = Sort::Text;
    Count count = Count::One;
    /// What the key's absence means.
    Json defaultValue = {};
    qint64 min = 0;
    qint64 max = 0;
    /// The values of a `Word`; or those of a `Text` that are no name of anything.
    std::vector<Word> words = {};
    /// Those of a `Record`.
    const Fields* members = nullptr;
    std::optional<Named> names = {};
    AssetType assetType = AssetType::Unknown;
    /// Takes the place of the check that its sort gives each value.
    schema::Check (*ownCheck)() = nullptr;
    bool isRequired = false;
    bool isNullable = false;
    /// Of an `Expression`: whether it only says yes or no, and whether it may give a text.
    bool isCondition = false;
    bool mayBeText = false;
    Audience audience = Audience::Both;
    std::vector<Row> rows = {};
    /// What else a form changes in the record once it has changed this field.
    std::function<void(Json& record)> followUp = {};

    /// Each is among `words`.
    const Word& wordSpelled(const Json& spelling) const;
    const Word& wordFor(int value) const;
};

/// Of a record's JSON. Its messages are in the language of the moment, so it is not to be kept.
schema::Check checkOf(const Fields& fields);

/// Visits each string that names a part of the project, with its path, as in `kinds.archer.attack.shot`.
using NameVisitor = std::function<void(Json& name, Named what, const QString& path)>;
void visitNames(const Fields& fields, Json& record, const NameVisitor& visit, const QString& path = {});

/// Visits each that is a text rather than a number, with its path.
void visitExpressions(const Fields& fields, Json& record,
                      const std::function<void(Json& text, const QString& path)>& visit, const QString& path = {});

/// Visits each name of a picture as it is written, frame and all, with its path.
void visitPictures(const Fields& fields, Json& record,
                   const std::function<void(Json& name, const QString& path)>& visit, const QString& path = {});

/// `record` without the fields that `audience` need not hear of.
Json partFor(Audience audience, const Fields& fields, Json record);

} // namespace tsumiki
