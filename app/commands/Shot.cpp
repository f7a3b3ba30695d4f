#include "app/commands/RunMatch.h"
#include "desktop/render/StillCamera.h"
#include "player/Choices.h"
#include "project/storage/ProjectFolder.h"

#include <QBuffer>

namespace tsumiki {

namespace {

Result<LookSlot> slotNamed(const Project& project, const QString& name)
{
    if (const LookSlot* slot = project.settings.meta.looks.find(name))
        return *slot;
    return failure(Text::tr("project.json has no slot \"%1\" in meta.looks. Check the name."), name);
}

Result<View> viewFor(const Project& project, const ShotOptions& shot)
{
    View view{shot.size};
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
    if (shot.preview.isEmpty())
        return view;
    view.preview = Preview{shot.preview, view.seat.value_or(0)};
    return slotNamed(project, shot.preview).map([&](const LookSlot&) { return view; });
}

} // namespace

Result<> runShot(const MatchOptions& match, const ShotOptions& shot)
{
    Session session(Session::Mode::Play);
    StillCamera camera;
    const auto run = [&](const Project& project) {
        return viewFor(project, shot).and_then([&](const View& view) {
            return runMatch(session, project, match, view, view.preview || shot.role == "none");
        });
    };
    return loadGame(match.game).and_then(run).and_then([&]() -> Result<> {
        const QImage picture = camera.photograph(session, shot.size);
        QBuffer png;
        if (picture.size() != shot.size || !picture.save(&png, "PNG"))
            return failure(Text::tr("The frame could not be drawn. Check that the display has OpenGL 3.3."));
        return writeFile(shot.output, png.data());
    });
}

} // namespace tsumiki
