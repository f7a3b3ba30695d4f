#include "project/model/Meta.h"

#include "project/model/Settings.h"
#include "project/schema/Members.h"
#include "project/storage/Replay.h"

namespace tsumiki {

template<> description::Members<Bounds> description::membersOf()
{
    const auto side = [](const char* key, auto member, int least, const char* label) {
        return Member<Bounds>(key, member)
            .range(least, core::kMaxSpeed)
            .row({Section::Bounds, label, ShownAs::Blocks, QT_TRANSLATE_NOOP("Text", "As the map")});
    };
    return {
        side("width", &Bounds::width, 1, QT_TRANSLATE_NOOP("Text", "Width")),
        side("depth", &Bounds::depth, 1, QT_TRANSLATE_NOOP("Text", "Depth")),
        side("height", &Bounds::height, 0, QT_TRANSLATE_NOOP("Text", "Height")),
    };
}
TSUMIKI_RECORD(Bounds)

template<> description::Members<Sky> description::membersOf()
{
    using M = Member<Sky>;
    constexpr Section here = Section::Sky;
    return {
        M("top", &Sky::top)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "Overhead"), ShownAs::Colour}),
        M("horizon", &Sky::horizon)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "Horizon"), ShownAs::Colour}),
        M("fog", &Sky::fog)
            .range(0, 10'000)
            .row(
                {here, QT_TRANSLATE_NOOP("Text", "Fog at"), ShownAs::WholeBlocks, QT_TRANSLATE_NOOP("Text", "No fog")}),
        M("surroundings", &Sky::surroundings)
            .words({{Sky::Surroundings::None, "none", QT_TRANSLATE_NOOP("Text", "Only sky")},
                    {Sky::Surroundings::Sea, "sea", QT_TRANSLATE_NOOP("Text", "Sea")},
                    {Sky::Surroundings::Hills, "hills", QT_TRANSLATE_NOOP("Text", "Hills")},
                    {Sky::Surroundings::Edge, "edge", QT_TRANSLATE_NOOP("Text", "Its own edge")}})
            .row({here, QT_TRANSLATE_NOOP("Text", "Surroundings")}),
        M("surroundingsColor", &Sky::surroundingsColor)
            .sort(Field::Sort::Colour)
            .row(
                {here, QT_TRANSLATE_NOOP("Text", "Its colour"), ShownAs::Colour, QT_TRANSLATE_NOOP("Text", "As usual")})
            .shownIf([](const Sky& sky) {
                return sky.surroundings == Sky::Surroundings::Sea || sky.surroundings == Sky::Surroundings::Hills;
            }),
        M("weather", &Sky::weather)
            .nullable()
            .words({{Sky::Weather::Fine, nullptr, QT_TRANSLATE_NOOP("Text", "Fine")},
                    {Sky::Weather::Rain, "rain", QT_TRANSLATE_NOOP("Text", "Rain")},
                    {Sky::Weather::Snow, "snow", QT_TRANSLATE_NOOP("Text", "Snow")},
                    {Sky::Weather::Indoors, "none", QT_TRANSLATE_NOOP("Text", "Indoors")}})
            .row({here, QT_TRANSLATE_NOOP("Text", "Weather")}),
    };
}
TSUMIKI_RECORD(Sky)

template<> description::Members<Sunlight> description::membersOf()
{
    using M = Member<Sunlight>;
    constexpr Section here = Section::Light;
    return {
        M("color", &Sunlight::color)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "Colour"), ShownAs::Colour}),
        M("shade", &Sunlight::shade)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "In the shade"), ShownAs::Colour,
                  QT_TRANSLATE_NOOP("Text", "The same")}),
        M("brightness", &Sunlight::brightness)
            .range(0, 400)
            .row({here, QT_TRANSLATE_NOOP("Text", "Brightness"), ShownAs::Percent}),
        M("direction", &Sunlight::direction)
            .range(-360, 360)
            .row({here, QT_TRANSLATE_NOOP("Text", "Direction"), ShownAs::Degrees}),
        M("height", &Sunlight::height)
            .range(1, 90)
            .row({here, QT_TRANSLATE_NOOP("Text", "Height in the sky"), ShownAs::Degrees}),
        M("shadows", &Sunlight::shadows).row({here, QT_TRANSLATE_NOOP("Text", "Shadows")}),
    };
}
TSUMIKI_RECORD(Sunlight)

template<> description::Members<Framing> description::membersOf()
{
    using M = Member<Framing>;
    using enum core::CameraMode;
    constexpr Section here = Section::Camera;
    const auto under = [](std::vector<core::CameraMode> modes) {
        return [modes = std::move(modes)](const Framing&, const Settings& game) {
            return std::ranges::count(modes, game.meta.camera) > 0;
        };
    };
    const auto orbits = under({Follow, Diorama, Side});
    const auto slides = [](const Framing& it, const Settings& game) { return game.meta.camera == Top && it.follows; };
    const auto goesAlong
        = [=](const Framing& it, const Settings& game) { return orbits(it, game) || slides(it, game); };
    constexpr auto defaultValue = QT_TRANSLATE_NOOP("Text", "As usual");
    return {
        M("follows", &Framing::follows)
            .row({here, QT_TRANSLATE_NOOP("Text", "Follows the player")})
            .shownIf(under({Top})),
        M("distance", &Framing::distance)
            .range(core::kBlock, 200 * core::kBlock)
            .row({here, QT_TRANSLATE_NOOP("Text", "Distance"), ShownAs::Blocks, defaultValue})
            .shownIf(orbits)
            .row({here, QT_TRANSLATE_NOOP("Text", "Height of the view"), ShownAs::Blocks, defaultValue})
            .shownIf(slides),
        M("pitch", &Framing::pitch)
            .range(0, 75)
            .row({here, QT_TRANSLATE_NOOP("Text", "Looks down by"), ShownAs::Degrees, defaultValue})
            .shownIf(orbits),
        M("turn", &Framing::turn)
            .range(0, 180)
            .row({here, QT_TRANSLATE_NOOP("Text", "Q and R turn it by"), ShownAs::Degrees})
            .shownIf(under({Diorama})),
        M("smooth", &Framing::smooth).row({here, QT_TRANSLATE_NOOP("Text", "Glides")}).shownIf(goesAlong),
        M("zooms", &Framing::zooms).row({here, QT_TRANSLATE_NOOP("Text", "The wheel zooms")}).shownIf(goesAlong),
        M("clearsView", &Framing::clearsView)
            .row({here, QT_TRANSLATE_NOOP("Text", "Clears what is in the way")})
            .shownIf(under({Fixed, Follow, Top, Diorama, Side})),
    };
}
TSUMIKI_RECORD(Framing)

template<> description::Members<SoundSlots> description::membersOf()
{
    const auto slot = [](const char* key, auto member, const char* label) {
        return Member<SoundSlots>(key, member)
            .namesAsset(AssetType::Sound)
            .row({Section::Sounds, label, {}, QT_TRANSLATE_NOOP("Text", "None")});
    };
    return {
        slot("jump", &SoundSlots::jump, QT_TRANSLATE_NOOP("Text", "Jumping")),
        slot("land", &SoundSlots::land, QT_TRANSLATE_NOOP("Text", "Landing")),
        slot("step", &SoundSlots::step, QT_TRANSLATE_NOOP("Text", "Stepping")),
        slot("splash", &SoundSlots::splash, QT_TRANSLATE_NOOP("Text", "Splashing")),
        slot("talk", &SoundSlots::talk, QT_TRANSLATE_NOOP("Text", "Talking")),
        slot("hit", &SoundSlots::hit, QT_TRANSLATE_NOOP("Text", "Being hit")),
        slot("collect", &SoundSlots::collect, QT_TRANSLATE_NOOP("Text", "Collecting")),
    };
}
TSUMIKI_RECORD(SoundSlots)

template<> description::Members<PlayerOption> description::membersOf()
{
    using M = Member<PlayerOption>;
    const auto number = [](const char* key, auto member, const char* label) {
        return M(key, member).range(-core::kMaxCoordinate, core::kMaxCoordinate).row({Section::General, label});
    };
    return {
        M("label", &PlayerOption::label).row({Section::General, QT_TRANSLATE_NOOP("Text", "Label")}),
        number("min", &PlayerOption::min, QT_TRANSLATE_NOOP("Text", "Least")),
        number("max", &PlayerOption::max, QT_TRANSLATE_NOOP("Text", "Most")),
        number("step", &PlayerOption::step, QT_TRANSLATE_NOOP("Text", "Step")),
        number("default", &PlayerOption::defaultValue, QT_TRANSLATE_NOOP("Text", "Default")),
    };
}
TSUMIKI_RECORD(PlayerOption)

template<> description::Members<TouchButton> description::membersOf()
{
    using M = Member<TouchButton>;
    static const std::vector<std::string> codes = [] {
        std::vector<std::string> all;
        for (const auto& key : core::keys())
            all.emplace_back(key.name);
        return all;
    }();
    std::vector<Field::Word> keys;
    keys.reserve(codes.size());
    for (const std::string& code : codes)
        keys.push_back({code.c_str(), code.c_str()});
    return {
        M("key", &TouchButton::key)
            .spelledOut()
            .checkedBy(schema::keyName)
            .words(keys)
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Key")}),
        M("label", &TouchButton::label).row({Section::General, QT_TRANSLATE_NOOP("Text", "Label")}),
    };
}
TSUMIKI_RECORD(TouchButton)

template<> description::Members<Counter> description::membersOf()
{
    using M = Member<Counter>;
    constexpr Section here = Section::General;
    return {
        M("icon", &Counter::icon)
            .names(Named::Picture)
            .row({here, QT_TRANSLATE_NOOP("Text", "Icon"), {}, QT_TRANSLATE_NOOP("Text", "None")}),
        M("label", &Counter::label).row({here, QT_TRANSLATE_NOOP("Text", "Label")}),
        M("hidesAtZero", &Counter::hidesAtZero).row({here, QT_TRANSLATE_NOOP("Text", "Hidden while it is 0")}),
        M("showsClock", &Counter::showsClock).row({here, QT_TRANSLATE_NOOP("Text", "Shown as a clock: 30 is 0:01")}),
    };
}
TSUMIKI_RECORD(Counter)

template<> description::Members<GameTheme> description::membersOf()
{
    using M = Member<GameTheme>;
    using enum GameTheme::Base;
    constexpr Section here = Section::Theme;
    constexpr auto none = QT_TRANSLATE_NOOP("Text", "None");
    const auto colour = [](const char* key, auto member, const char* label) {
        return M(key, member)
            .sort(Field::Sort::Colour)
            .row({here, label, ShownAs::Colour, QT_TRANSLATE_NOOP("Text", "As the theme")});
    };
    return {
        M("base", &GameTheme::base)
            .words({{Royal, "royal", QT_TRANSLATE_NOOP("Text", "Royal")},
                    {Parchment, "parchment", QT_TRANSLATE_NOOP("Text", "Parchment")},
                    {Forest, "forest", QT_TRANSLATE_NOOP("Text", "Forest")},
                    {Candy, "candy", QT_TRANSLATE_NOOP("Text", "Candy")},
                    {Neon, "neon", QT_TRANSLATE_NOOP("Text", "Neon")},
                    {Retro, "retro", QT_TRANSLATE_NOOP("Text", "Retro")}}),
        colour("color", &GameTheme::color, QT_TRANSLATE_NOOP("Text", "Windows")),
        colour("accent", &GameTheme::accent, QT_TRANSLATE_NOOP("Text", "Accent")),
        colour("text", &GameTheme::text, QT_TRANSLATE_NOOP("Text", "Text")),
        M("skin", &GameTheme::skin)
            .namesAsset(AssetType::Image)
            .row({here, QT_TRANSLATE_NOOP("Text", "RPG Maker skin"), {}, none})
            .followedBy([](GameTheme& theme) { theme.picture = theme.skin ? std::nullopt : theme.picture; }),
        M("picture", &GameTheme::picture)
            .namesAsset(AssetType::Image)
            .row({here, QT_TRANSLATE_NOOP("Text", "Frame picture"), {}, none})
            .followedBy([](GameTheme& theme) { theme.skin = theme.picture ? std::nullopt : theme.skin; }),
        M("slice", &GameTheme::slice)
            .range(1, 1024)
            .row({here, QT_TRANSLATE_NOOP("Text", "Corner in pixels"), {}, QT_TRANSLATE_NOOP("Text", "A third")})
            .shownIf([](const GameTheme& theme) { return theme.picture.has_value(); }),
    };
}
TSUMIKI_RECORD(GameTheme)

/// One that is only its base is written as that name.
template<> struct description::Codec<GameTheme> {
    static constexpr bool kHoldsRecords = false;
    static void describe(Field& field)
    {
        field.sort = Field::Sort::Record;
        field.members = &describedFields<GameTheme>();
        field.ownCheck = check;
    }
    static schema::Check check()
    {
        QStringList names;
        for (const Field::Word& base : describedFields<GameTheme>().front().words)
            names << base.word;
        return [name = schema::oneOf(names), keys = checkOf(describedFields<GameTheme>())](
                   const Json& value, const QString& path) { return (value.is_object() ? keys : name)(value, path); };
    }
    static GameTheme read(const Json& json, const Field&)
    {
        return fromJson<GameTheme>(json.is_string() ? Json{{"base", json}} : json);
    }
    static Json write(const GameTheme& theme, const Field&)
    {
        const Json keys = toJson(theme);
        return keys.size() == 1 ? keys.value("base", keys) : keys;
    }
};

template<> description::Members<MessageBox> description::membersOf()
{
    const auto colour = [](const char* key, auto member, const char* label) {
        return Member<MessageBox>(key, member)
            .sort(Field::Sort::Colour)
            .row({Section::Box, label, ShownAs::Colour, QT_TRANSLATE_NOOP("Text", "Not set")});
    };
    return {
        colour("color", &MessageBox::color, QT_TRANSLATE_NOOP("Text", "Colour")),
        colour("text", &MessageBox::text, QT_TRANSLATE_NOOP("Text", "Text")),
        colour("frame", &MessageBox::frame, QT_TRANSLATE_NOOP("Text", "Border and name")),
    };
}
TSUMIKI_RECORD(MessageBox)

template<> description::Members<HudOptions> description::membersOf()
{
    using M = Member<HudOptions>;
    constexpr Section here = Section::Hud;
    return {
        M("health", &HudOptions::health)
            .words({{HudOptions::Health::Hearts, "hearts", QT_TRANSLATE_NOOP("Text", "Hearts, or a bar above 10")},
                    {HudOptions::Health::Bar, "bar", QT_TRANSLATE_NOOP("Text", "A bar")},
                    {HudOptions::Health::Hidden, "hidden", QT_TRANSLATE_NOOP("Text", "Not shown")}})
            .onlyFor(Audience::Nobody)
            .row({here, QT_TRANSLATE_NOOP("Text", "Health")}),
        M("minimap", &HudOptions::minimap).row({here, QT_TRANSLATE_NOOP("Text", "A minimap in the corner")}),
        M("map", &HudOptions::map).row({here, QT_TRANSLATE_NOOP("Text", "A map in the game's menu")}),
    };
}
TSUMIKI_RECORD(HudOptions)

template<> description::Members<LookOption> description::membersOf()
{
    using M = Member<LookOption>;
    return {
        M("id", &LookOption::id).required().spelledOut(),
        M("label", &LookOption::label).spelledOut().row({Section::General, QT_TRANSLATE_NOOP("Text", "Label")}),
        M("description", &LookOption::description)
            .spelledOut()
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Description")}),
        M("appearance", &LookOption::appearance).nullable(),
    };
}
TSUMIKI_RECORD(LookOption)

template<> description::Members<LookSlot> description::membersOf()
{
    using M = Member<LookSlot>;
    return {
        M("label", &LookSlot::label).spelledOut().row({Section::General, QT_TRANSLATE_NOOP("Text", "Label")}),
        M("owner", &LookSlot::owner)
            .spelledOut()
            .words({{LookSlot::Owner::Each, "each", QT_TRANSLATE_NOOP("Text", "Each player")},
                    {LookSlot::Owner::Player1, "player1", QT_TRANSLATE_NOOP("Text", "Player 1")},
                    {LookSlot::Owner::Player2, "player2", QT_TRANSLATE_NOOP("Text", "Player 2")}})
            .row({Section::General, QT_TRANSLATE_NOOP("Text", "Chosen by")}),
        M("default", &LookSlot::defaultValue),
        M("options", &LookSlot::options).spelledOut(),
    };
}
TSUMIKI_RECORD(LookSlot)

template<> description::Members<Meta> description::membersOf()
{
    using M = Member<Meta>;
    constexpr Section general = Section::General;
    constexpr Section match = Section::Match;
    const auto asset = [](const char* key, auto member, AssetType type, const char* label) {
        return M(key, member)
            .namesAsset(type)
            .onlyFor(Audience::Nobody)
            .row({Section::Screens, label, {}, QT_TRANSLATE_NOOP("Text", "None")});
    };
    return {
        M("languages", &Meta::languages).checkedBy(schema::languageCode).onlyFor(Audience::Nobody),
        M("help", &Meta::help).row({general, QT_TRANSLATE_NOOP("Text", "Help on screen")}),
        M("icon", &Meta::icon)
            .names(Named::Picture)
            .onlyFor(Audience::Nobody)
            .row({general, QT_TRANSLATE_NOOP("Text", "Icon"), {}, QT_TRANSLATE_NOOP("Text", "Automatic")}),
        asset("titlePicture", &Meta::titlePicture, AssetType::Image, QT_TRANSLATE_NOOP("Text", "Title picture")),
        asset("logo", &Meta::logo, AssetType::Image, QT_TRANSLATE_NOOP("Text", "Logo")),
        asset("titleMusic", &Meta::titleMusic, AssetType::Sound, QT_TRANSLATE_NOOP("Text", "Title music")),
        M("endingTitle", &Meta::endingTitle)
            .onlyFor(Audience::Nobody)
            .row({Section::Screens, QT_TRANSLATE_NOOP("Text", "Words for a win")}),
        asset("endingPicture", &Meta::endingPicture, AssetType::Image, QT_TRANSLATE_NOOP("Text", "Picture for a win")),
        M("gameOverTitle", &Meta::gameOverTitle)
            .onlyFor(Audience::Nobody)
            .row({Section::Screens, QT_TRANSLATE_NOOP("Text", "Words for a loss")}),
        M("music", &Meta::music)
            .namesAsset(AssetType::Sound)
            .nullable()
            .onlyFor(Audience::Rules)
            .row({Section::Sounds, QT_TRANSLATE_NOOP("Text", "Music"), {}, QT_TRANSLATE_NOOP("Text", "None")}),
        M("camera", &Meta::camera)
            .words({{core::CameraMode::Fixed, "fixed", QT_TRANSLATE_NOOP("Text", "Fixed")},
                    {core::CameraMode::Follow, "follow", QT_TRANSLATE_NOOP("Text", "Follows the player")},
                    {core::CameraMode::FirstPerson, "first-person", QT_TRANSLATE_NOOP("Text", "First person")},
                    {core::CameraMode::Top, "top", QT_TRANSLATE_NOOP("Text", "From above, for 2D")},
                    {core::CameraMode::Diorama, "diorama", QT_TRANSLATE_NOOP("Text", "Diorama: turns in steps")},
                    {core::CameraMode::Side, "side", QT_TRANSLATE_NOOP("Text", "From the side")}})
            .row({Section::Camera, QT_TRANSLATE_NOOP("Text", "Camera")}),
        M("framing", &Meta::framing),
        M("polish", &Meta::polish).row({Section::Picture, QT_TRANSLATE_NOOP("Text", "Shading and small effects")}),
        M("interpolate", &Meta::interpolate).row({Section::Picture, QT_TRANSLATE_NOOP("Text", "Smooth motion")}),
        M("gridLines", &Meta::gridLines)
            .onlyFor(Audience::Scene)
            .row({Section::Picture,
                  QT_TRANSLATE_NOOP("Text", "Grid lines"),
                  {},
                  QT_TRANSLATE_NOOP("Text", "Only with no shading")}),
        M("hitNumbers", &Meta::hitNumbers)
            .onlyFor(Audience::Scene)
            .row({Section::Picture,
                  QT_TRANSLATE_NOOP("Text", "Numbers off a hit"),
                  {},
                  QT_TRANSLATE_NOOP("Text", "Only with shading")}),
        M("pauseKeys", &Meta::pauseKeys)
            .checkedBy(schema::keyName)
            .row({general, QT_TRANSLATE_NOOP("Text", "Pause keys"), {}, "Escape"}),
        M("seats", &Meta::seats).range(1, core::kMaxSeats).row({match, QT_TRANSLATE_NOOP("Text", "Players")}),
        M("opponents", &Meta::opponents)
            .row({match, QT_TRANSLATE_NOOP("Text", "CPU names")})
            .shownIf([](const Meta& meta) { return meta.seats == 2; }),
        M("rounds", &Meta::rounds).range(1, 99).row({match, QT_TRANSLATE_NOOP("Text", "Rounds")}),
        M("countdown", &Meta::countdown)
            .range(0, 60)
            .row({match, QT_TRANSLATE_NOOP("Text", "Countdown"), ShownAs::Seconds}),
        M("lives", &Meta::lives).range(1, 999).row({match, QT_TRANSLATE_NOOP("Text", "Lives")}),
        M("saving", &Meta::saving)
            .words({{Meta::Saving::Automatic, "auto", QT_TRANSLATE_NOOP("Text", "As suits the game")},
                    {Meta::Saving::Anywhere, "anywhere", QT_TRANSLATE_NOOP("Text", "Anywhere")},
                    {Meta::Saving::Checkpoints, "checkpoints", QT_TRANSLATE_NOOP("Text", "Only at checkpoints")}})
            .onlyFor(Audience::Nobody)
            .row({match, QT_TRANSLATE_NOOP("Text", "Players save")}),
        M("devices", &Meta::devices)
            .words({{Meta::Devices::Both, "both", QT_TRANSLATE_NOOP("Text", "Any device")},
                    {Meta::Devices::Pc, "pc", QT_TRANSLATE_NOOP("Text", "Computers")},
                    {Meta::Devices::Mobile, "mobile", QT_TRANSLATE_NOOP("Text", "Phones and tablets")}})
            .row({Section::Web, QT_TRANSLATE_NOOP("Text", "Made for")}),
        M("touchControls", &Meta::touchControls)
            .row({Section::Web,
                  QT_TRANSLATE_NOOP("Text", "Stick and buttons"),
                  {},
                  QT_TRANSLATE_NOOP("Text", "For a walker")}),
        M("touchHelp", &Meta::touchHelp)
            .onlyFor(Audience::Nobody)
            .row({Section::Web, QT_TRANSLATE_NOOP("Text", "Help for touch")}),
        M("touchButtons", &Meta::touchButtons).onlyFor(Audience::Nobody),
        M("field", &Meta::field),
        M("sky", &Meta::sky).onlyFor(Audience::Scene),
        M("light", &Meta::light).onlyFor(Audience::Scene),
        M("sounds", &Meta::sounds).namesAsset(AssetType::Sound).onlyFor(Audience::Scene),
        M("soundSlots", &Meta::soundSlots).onlyFor(Audience::Rules),
        M("options", &Meta::options),
        M("looks", &Meta::looks).onlyFor(Audience::Scene),
        M("theme", &Meta::theme).onlyFor(Audience::Nobody),
        M("font", &Meta::font)
            .namesAsset(AssetType::Font)
            .onlyFor(Audience::Nobody)
            .row({Section::Theme, QT_TRANSLATE_NOOP("Text", "Font"), {}, QT_TRANSLATE_NOOP("Text", "As usual")}),
        M("box", &Meta::box).onlyFor(Audience::Rules),
        M("numbers", &Meta::numbers).onlyFor(Audience::Rules),
        M("hud", &Meta::hud).onlyFor(Audience::Rules),
        M("counters", &Meta::counters).onlyFor(Audience::Rules),
    };
}
TSUMIKI_RECORD(Meta)

QStringList LookSlot::ids() const
{
    QStringList ids;
    for (const LookOption& option : options)
        ids << option.id;
    return ids;
}

} // namespace tsumiki
