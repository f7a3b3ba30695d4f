#include "editor/map/LevelDialog.h"

#include "editor/edits/Things.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/Layouts.h"
#include "importers/levels/LevelPlacing.h"
#include "project/storage/FileNames.h"

#include <QtWidgets>

namespace tsumiki {

LevelDialog::LevelDialog(const Project& project, const Levels& levels, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit), m_walls(new QListWidget)
{
    setWindowTitle(tr("Import a level"));
    QStringList taken;
    for (const auto& map : project.maps)
        taken << map.first;
    m_name->setObjectName("name");
    const std::optional<LevelOptions> earlier = earlierOptions(project, levels);
    m_name->setText(earlier && !earlier->mapName.isEmpty()
                        ? earlier->mapName
                        : freeName(taken, portableNameOf(levels.levels.front().name), Qt::CaseInsensitive));
    m_walls->setObjectName("walls");
    m_walls->setAccessibleName(tr("Walls"));
    static const QRegularExpression blocking(R"(\A(walls?|solids?|collisions?|shapes|壁|当たり判定)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    for (const QString& choice : levels.wallChoices()) {
        const bool isWall = earlier ? earlier->walls.contains(choice, Qt::CaseInsensitive) : choice.contains(blocking);
        auto* item
            = new QListWidgetItem(choice == Level::kTileShapes ? tr("The tiles' collision shapes") : choice, m_walls);
        item->setData(Qt::UserRole, choice);
        item->setCheckState(isWall ? Qt::Checked : Qt::Unchecked);
    }

    QStringList othersUpdated;
    for (std::size_t index = 1; index < levels.levels.size(); ++index)
        othersUpdated << mapMadeFrom(project, levels.levels[index]);
    othersUpdated.removeAll(QString());
    QLabel* warning = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new FormLayout(this);
    form->addRow(
        plainLabel(tr("It has %n level(s). Each becomes a map.", nullptr, static_cast<int>(levels.levels.size()))));
    form->addRow(tr("The first is called"), m_name);
    form->addRow(warning);
    form->addRow(plainLabel(tr("Tick the layers that are walls. Their cells are raised, and stop the player.")));
    form->addRow(m_walls);
    form->addRow(buttons);
    resize(440, 380);

    const auto check = [=, this, paths = project.paths()] {
        const QString name = options().mapName;
        const bool isOthers = taken.contains(name) && !(earlier && earlier->mapName == name);
        const QStringList updated = taken.contains(name) ? QStringList(name) + othersUpdated : othersUpdated;
        const Result<> legal = checkName(name).and_then(
            [&] { return taken.contains(name) ? Result<>() : checkPortablePath(mapPath(name), paths); });
        if (!legal)
            warning->setText(legal.error());
        else if (isOthers)
            warning->setText(tr("A map has this name already. It can be updated only if it came from this level."));
        else
            warning->setText(updated.isEmpty() ? QString()
                                               : fill(tr("These are updated, and keep your events and edits: %1"),
                                                      updated.join(", ")));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(legal.has_value());
    };
    connect(m_name, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

LevelOptions LevelDialog::options() const
{
    LevelOptions options{m_name->text().trimmed()};
    for (int row = 0; row < m_walls->count(); ++row) {
        if (m_walls->item(row)->checkState() == Qt::Checked)
            options.walls << m_walls->item(row)->data(Qt::UserRole).toString();
    }
    return options;
}

} // namespace tsumiki
