#include "editor/sprites/NewCharacterDialog.h"

#include "editor/edits/NewSheets.h"
#include "editor/edits/Things.h"
#include "editor/library/Library.h"
#include "editor/sprites/PixelPainting.h"
#include "editor/sprites/Swatches.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Layouts.h"
#include "graphics/scenery/Tilesets.h"
#include "project/compile/SolidForms.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace tsumiki {

NewCharacterDialog::NewCharacterDialog(Document& document, QWidget* parent)
    : SheetDialog(document, tr("New character"), parent),
      m_figures(new QListWidget),
      m_size(comboBox("frameSize")),
      m_playsAs(new QCheckBox(tr("Play as this character")))
{
    constexpr int side = 100;
    m_figures->setObjectName("figures");
    m_figures->setAccessibleName(tr("Begin with a figure of ours, or with empty frames"));
    showAsSquares(m_figures, side);
    m_figures->setFixedHeight(2 * m_figures->gridSize().height() + 6);
    QStringList figures = figureNames();
    std::stable_partition(figures.begin(), figures.end(), [](const QString& name) { return name == QString("hero"); });
    for (const QString& name : figures << QString()) {
        auto* item = new QListWidgetItem(m_figures);
        item->setIcon(pixelIcon(name.isEmpty() ? QImage() : pictureNamed(library(), name), side));
        item->setToolTip(name.isEmpty() ? tr("Empty frames") : name);
        item->setData(Qt::AccessibleTextRole, item->toolTip());
        item->setData(Qt::UserRole, name);
    }
    offerOnRightClick(m_figures,
                      {makeRowAction(m_figures, "take-figure", tr("Begin with this"), [this] { accept(); })});

    std::vector<Choice> sizes;
    for (const QSize size : {QSize(16, 16), QSize(16, 24), QSize(24, 32), QSize(32, 32), QSize(40, 56), QSize(48, 48)})
        sizes.push_back({fill(tr("%1 × %2 pixels"), size.width(), size.height()), {size.width(), size.height()}});
    showChoices(m_size, sizes, {24, 32});
    const Project& project = document.project();
    const Appearance player = defaultAppearanceOf(project, project.settings.kinds.value(playerKindOf(project)));
    m_playsAs->setObjectName("playsAs");
    // A hero that somebody has chosen is not replaced unasked, nor is a game's own script given one.
    m_playsAs->setChecked(player.sprite.isEmpty() && player.model.isEmpty() && !project.files.contains(kRulesFile));

    m_form->addRow(plainLabel(m_figures->accessibleName()));
    m_form->addRow(m_figures);
    m_form->addRow(tr("Empty frames"), m_size);
    addNameRow("character");
    m_form->addRow(m_playsAs);
    m_buttons->addButton(QDialogButtonBox::Ok);
    connect(m_figures, &QListWidget::currentRowChanged, this, [this] { m_size->setEnabled(figure().isEmpty()); });
    connect(m_figures, &QListWidget::doubleClicked, this, &QDialog::accept);
    m_figures->setCurrentRow(0);
}

void NewCharacterDialog::accept()
{
    makeSprite([this](const QString& name) {
        const Json size = chosenIn(m_size);
        const SheetFile sheet = figure().isEmpty() ? blankCharacter(QSize(size[0], size[1])) : sheetOfFigure(figure());
        Result<> added = addSheet(m_document, name, sheet, windowTitle());
        if (added && m_playsAs->isChecked())
            playAs(m_document, {.sprite = name}, m_playsAs->text());
        return added;
    });
}

QString NewCharacterDialog::figure() const
{
    return m_figures->currentIndex().data(Qt::UserRole).toString();
}

} // namespace tsumiki
