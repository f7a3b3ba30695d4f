#pragma once

#include "tests/support/editor/MonkeyHands.h"

namespace tsumiki {

/// Something that a user sets out to do, done in a random way.
struct MonkeyMove {
    QString name;
    /// Returns whether it took effect, which is often not so.
    std::function<bool()> attempt;
    /// How often it comes up, against the others. Slow ones have the least.
    int weight = 4;
};
using MonkeyMoves = QList<MonkeyMove>;

/// Has the moves of one part of the studio. They refer to it, so it stays where it is.
class MonkeyMover {
public:
    /// One part of a project, in a form that can be compared.
    using Part = std::function<Json(const Project&)>;

    MonkeyMover(Studio& studio, MonkeyHands& hands) : m_studio(studio), m_hands(hands) {}
    virtual ~MonkeyMover() = default;
    Q_DISABLE_COPY_MOVE(MonkeyMover)

    virtual MonkeyMoves moves() const = 0;

protected:
    const Project& project() const { return m_studio.window.document().project(); }
    /// Whether `act` changed the project, once the studio has settled.
    bool changes(const std::function<void()>& act) const;
    bool changes(const Part& part, const std::function<void()>& act) const;
    /// The first of that name within `area` or else the menus, if it is enabled. `path` answers a file dialog.
    void command(const QString& name, const QString& path = {}, const QWidget* area = nullptr) const;
    /// By the name of its action. Returns its page.
    QWidget& showTab(const QString& name) const;
    QWidget& showDock(const QString& name) const;
    /// A few times.
    void workIn(QWidget& area) const;
    /// A new one, in the scratch folder, that holds `files`.
    QString folderWith(const FileSet& files) const;

    Studio& m_studio;
    MonkeyHands& m_hands;
};

/// Each tool, layer, recipe and command of the Map tab.
std::unique_ptr<MonkeyMover> mapMover(Studio& studio, MonkeyHands& hands);
/// Moving, joining and parting maps, and doors, in the World tab.
std::unique_ptr<MonkeyMover> worldMover(Studio& studio, MonkeyHands& hands);
/// The options of House and Scatter, and the painted generators.
std::unique_ptr<MonkeyMover> houseMover(Studio& studio, MonkeyHands& hands);
/// Drawing, swapping colours and slicing the rest of a folder, in the Sprites tab.
std::unique_ptr<MonkeyMover> pixelMover(Studio& studio, MonkeyHands& hands);
/// Find, "Where is it used?" and the Project panel's folders.
std::unique_ptr<MonkeyMover> findMover(Studio& studio, MonkeyHands& hands);
/// Stamps, and copies between maps.
std::unique_ptr<MonkeyMover> regionMover(Studio& studio, MonkeyHands& hands);
/// The Map tab's layouts, and its camera.
std::unique_ptr<MonkeyMover> viewMover(Studio& studio, MonkeyHands& hands);
/// Adding and watching friends' runs.
std::unique_ptr<MonkeyMover> runMover(Studio& studio, MonkeyHands& hands);
/// The other tabs, importing, playing, playtesting and exporting, and sheer chance.
std::unique_ptr<MonkeyMover> studioMover(Studio& studio, MonkeyHands& hands);

} // namespace tsumiki
