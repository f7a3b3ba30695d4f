#include "app/commands/RunMatch.h"
#include "desktop/render/StillCamera.h"
#include "player/Choices.h"
#include "project/storage/GameFiles.h"
#include "project/texts/GameLanguages.h"

#include <QBuffer>

namespace tsumiki {

namespace {

using player::ScreenKind;

struct NamedScreen {
    const char* name;
    ScreenKind kind;
    /// A player sees it over the warm-up.
    bool isBeforeMatch = false;
    /// Of the game's menu.
    const char* tab = "";
};

constexpr auto kNamedScreens = std::to_array<NamedScreen>({{"hud", ScreenKind::None},
                                                           {"message", ScreenKind::None},
                                                           {"typing", ScreenKind::TextEntry},
                                                           {"title", ScreenKind::Start, true},
                                                           {"looks", ScreenKind::Looks, true},
                                                           {"pause", ScreenKind::Pause},
                                                           {"bag", ScreenKind::GameMenu, false, "bag"},
                                                           {"equipment", ScreenKind::GameMenu, false, "equipment"},
                                                           {"quests", ScreenKind::GameMenu, false, "quests"},
                                                           {"map", ScreenKind::GameMenu, false, "map"},
                                                           {"system", ScreenKind::GameMenu, false, "system"},
                                                           {"shop", ScreenKind::Shop},
                                                           {"credits", ScreenKind::Credits},
                                                           {"options", ScreenKind::Options},
                                                           {"keys", ScreenKind::Keys},
                                                           {"languages", ScreenKind::Languages},
                                                           {"saved-games", ScreenKind::SavedGames},
                                                           {"save", ScreenKind::SaveGame},
                                                           {"log", ScreenKind::MessageLog},
                                                           {"my-run", ScreenKind::SaveMyRun},
                                                           {"start-over", ScreenKind::StartOver, true},
                                                           {"result", ScreenKind::Result},
                                                           {"fault", ScreenKind::Fault},
                                                           {"welcome", ScreenKind::Welcome, true}});

NamedScreen screenNamed(const QString& name)
{
    const auto found
        = std::ranges::find(kNamedScreens, name, [](const NamedScreen& each) { return QString(each.name); });
    return found == kNamedScreens.end() ? NamedScreen{"", ScreenKind::None} : *found;
}

Result<LookSlot> slotNamed(const Project& project, const QString& name)
{
    if (const LookSlot* slot = project.settings.meta.looks.find(name))
        return *slot;
    return failure(Text::tr("project.json has no slot \"%1\" in meta.looks. Check the name."), name);
}

Result<View> viewFor(const Project& project, const ShotOptions& shot)
{
    View view{shot.size};
    const QStringList languages = languagesOf(project);
    if (!shot.language.isEmpty() && !languages.contains(shot.language))
        return failure(Text::tr("This game has no language \"%1\". Choose one of: %2."), excerpt(shot.language),
                       languages.join(", "));
    view.languages
        = {shot.language.isEmpty() ? bestLanguageFor(usersLanguages(), languagesForPlayers(project)) : shot.language,
           languages.front()};
    if (shot.role.startsWith("player"))
        view.seat = shot.role == player::roleOf(0) ? 0 : 1;
    for (const QString& look : shot.looks) {
        const QString slot = look.section('=', 0, 0);
        const QString id = look.section('=', 1);
        const Result<LookSlot> looks = slotNamed(project, slot);
        if (!looks)
            return failure(looks.error());
        if (!looks->ids().contains(id))
            return failure(Text::tr("The slot \"%1\" has no option \"%2\". Check the id."), slot, id);
        view.looks[slot.toStdString()]
            = view.seat && looks->owner == LookSlot::Owner::Each ? Json{{player::roleOf(*view.seat), id}} : Json(id);
    }
    QString slot = shot.preview;
    if (slot.isEmpty() && screenNamed(shot.screen).kind == ScreenKind::Looks) {
        if (project.settings.meta.looks.empty())
            return failure(Text::tr("This game has no looks screen, since project.json has no meta.looks."));
        slot = project.settings.meta.looks.begin()->first;
    }
    if (slot.isEmpty())
        return view;
    view.preview = Preview{slot, view.seat.value_or(0)};
    return slotNamed(project, slot).map([&](const LookSlot&) { return view; });
}

/// Refuses a screen that the game does not have at the session's latest frame.
Result<> checkScreen(const Session& session, const NamedScreen& screen)
{
    const Settings& settings = session.project().settings;
    const std::optional<player::Speech>& speech = session.status().eventOverlay.speech;
    const QString name = screen.name;
    if (name == "message" && !speech)
        return failure(Text::tr("No message is open at that tick. Check --ticks and --inputs."));
    if ((name == "shop" && !session.status().belongings.shop) || (name == "credits" && !(speech && speech->isCredits)))
        return failure(Text::tr("The screen \"%1\" is not open at that tick. Check --ticks and --inputs."), name);
    const bool hasEquipment
        = std::ranges::any_of(settings.items, [](const auto& item) { return !item.second.slot.isEmpty(); });
    if ((name == "bag" && settings.items.empty()) || (name == "equipment" && !hasEquipment)
        || (name == "quests" && settings.quests.empty()) || (name == "map" && !settings.meta.hud.map))
        return failure(Text::tr("This game's menu has no page \"%1\". Choose another screen."), name);
    return {};
}

/// Of the session's latest frame, which was made for `view`.
Result<QImage> pictureFor(StillCamera& camera, Session& session, View view, const QString& screenName)
{
    using player::Command;
    const NamedScreen named = screenNamed(screenName);
    if (const Result<> isThere = checkScreen(session, named); !isThere)
        return failure(isThere.error());
    const StillScreen screen{.kind = named.kind,
                             .showsMessage = screenName != "hud",
                             .slot = view.preview ? view.preview->slot : named.tab,
                             .looks = view.looks,
                             .surroundings
                             = {{Command::Quit, Command::FullScreen, Command::Language, Command::SaveMyRun}},
                             .language = view.languages.front()};
    QImage picture = camera.photograph(session, view.size, screen);
    if (!view.preview || camera.coveredHeight() == 0)
        return picture;
    // The preview stands in the middle of what its screen leaves free, which is known only now.
    view.preview->covered = camera.coveredHeight();
    session.advance(0, {}, view);
    return session.wait().map([&] { return camera.photograph(session, view.size, screen); });
}

} // namespace

std::vector<std::string> shotScreenNames()
{
    std::vector<std::string> names;
    std::ranges::transform(kNamedScreens, std::back_inserter(names), &NamedScreen::name);
    return names;
}

Result<> runShot(const MatchOptions& match, const ShotOptions& shot)
{
    Session session(Session::Mode::Play);
    StillCamera camera;
    const auto draw = [&](const Project& project) {
        return viewFor(project, shot).and_then([&](const View& view) {
            const bool isWarmUp = view.preview || shot.role == "none" || screenNamed(shot.screen).isBeforeMatch;
            return runMatch(session, project, match, view, isWarmUp).and_then([&] {
                return pictureFor(camera, session, view, shot.screen);
            });
        });
    };
    return openGame(match.game).and_then(draw).and_then([&](const QImage& picture) -> Result<> {
        // A face is read only as it is drawn.
        if (Result<> isWhole = session.project().checkSource(); !isWhole)
            return isWhole;
        QBuffer png;
        if (picture.size() != shot.size || !picture.save(&png, "PNG"))
            return failure(Text::tr("The frame could not be drawn. Check that the display has OpenGL 3.3."));
        return writeFile(shot.output, png.data());
    });
}

} // namespace tsumiki
