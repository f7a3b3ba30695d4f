#include "editor/sprites/SpritesPanel.h"

#include "editor/edits/Things.h"
#include "editor/sprites/ClipForm.h"
#include "editor/sprites/SheetView.h"
#include "editor/sprites/SliceInspector.h"
#include "editor/sprites/StepStrip.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/SettingsForm.h"
#include "editor/widgets/WhileShown.h"
#include "importers/sheets/Slicing.h"

#include <QtWidgets>

namespace tsumiki {

SpritesPanel::SpritesPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_cursor(document),
      m_pages(new QStackedWidget),
      m_names(comboBox("sprites")),
      m_sheet(new SheetView(m_cursor)),
      m_note(hintLabel()),
      m_preview(new LivePreview)
{
    auto* playAs = new QPushButton(icon("play"), tr("Play as this sprite"));
    playAs->setObjectName("playAs");
    playAs->setToolTip(tr("Makes it the player's appearance. Then press F5."));
    connect(playAs, &QPushButton::clicked, this, [this] {
        tsumiki::playAs(m_cursor.document(), {.sprite = m_cursor.name()}, tr("Play as this sprite"));
        m_note->setText(tr("The player now looks like this. Press F5 to play."));
    });
    m_note->setObjectName("note");
    m_preview->setCamera(OrbitCamera(0, 18, 6, {0, 0.7F, 0}));
    m_preview->setRunning(true);
    QWidget* left = column({createToolBar(), m_sheet, m_note, new StepStrip(m_cursor)}, m_sheet);
    QWidget* right
        = column({m_preview, hintLabel(tr("Click it, and steer with the arrow keys.")), playAs, new ClipForm(m_cursor)},
                 m_preview);
    m_pages->addWidget(createEmptyPane());
    m_pages->addWidget(sideBySide(left, right, 64));
    fillWith(this, m_pages);
    const auto refreshIfShown = whileShown(this, [this] { refresh(); });
    connect(&m_cursor, &SpriteCursor::changed, this, refreshIfShown);
    // Its preview has the game's polish.
    connect(&document, &Document::filesChanged, this, refreshIfShown);
    connect(&m_cursor, &SpriteCursor::refused, this,
            [this](const QString& reason) { m_note->setText("⚠ " + fill(tr("Nothing was changed: %1"), reason)); });
}

QWidget* SpritesPanel::createInspector()
{
    return scrolling(new SliceInspector(m_cursor));
}

void SpritesPanel::select(const QString& sprite)
{
    m_cursor.showSprite(sprite);
    Q_EMIT attentionWanted();
}

bool SpritesPanel::adopt(const SheetFiles& dropped, const QMap<QString, QString>& imported, bool areTilesets)
{
    const bool onlyIfSure = !isVisible() && !areTilesets;
    const Project project = m_cursor.document().project();
    const QStringList images = assetsOfType(project, AssetType::Image);
    // Guessing at each sheet of a whole library would take minutes, and an undo step each.
    const bool needsAtlas = imported.size() > limits::kAssetFiles;
    for (auto image = imported.begin(); image != imported.end(); ++image) {
        if (needsAtlas && dropped.atlasOf(image.key()).isEmpty())
            continue;
        // A new version of a sheet keeps the work that has been done on it.
        const bool isKnown = exists(project, Named::Sprite, spriteNameFor(m_cursor.document(), *image))
            && !dropped.atlasByImage.contains(image.key());
        if (!isKnown && images.contains(*image))
            sliceAsset(*image, dropped.atlasOf(image.key()), onlyIfSure);
    }
    return isVisible();
}

QToolBar* SpritesPanel::createToolBar()
{
    const auto action = [this](const char* name, const QString& text, const std::function<void()>& act) {
        QAction* made = makeAction(this, name, text);
        connect(made, &QAction::triggered, this, act);
        return made;
    };
    auto* modes = new QActionGroup(this);
    using enum SheetView::Mode;
    for (const auto& [name, text, mode] : {std::tuple("cut-sheet", tr("Drag the lines and rectangles"), Cut),
                                           {"pick-frames", tr("Click frames to add them to the clip"), Pick},
                                           {"pick-row", tr("Click a row for each direction in turn"), Row},
                                           {"pick-column", tr("Click a column for each direction in turn"), Column},
                                           {"pivot", tr("Place the pivot"), Pivot},
                                           {"eyedropper", tr("Pick the colour key"), Key}})
        modes->addAction(action(name, text, [this, mode = mode] { m_sheet->setMode(mode); }))->setCheckable(true);
    modes->actions().first()->setChecked(true);

    QAction* exporting = makeAction(this, "export", tr("Export the slices"));
    exporting->setMenu(new QMenu(this));
    exporting->menu()->addActions({action("export-frames", tr("As PNG files…"), [this] { exportSlices(false); }),
                                   action("export-atlas", tr("As an atlas…"), [this] { exportSlices(true); })});
    QToolBar* bar = toolRow(
        QList<QAction*>{
            action("add", tr("Slice an image…"), [this] { chooseImage(); }),
            action("rename", tr("Rename…"),
                   [this] {
                       if (const QString name
                           = askAndRename(this, m_cursor.document(), Named::Sprite, QString(m_cursor.name()));
                           !name.isEmpty())
                           select(name);
                   }),
            action("delete", tr("Delete"),
                   [this] { askAndRemove(this, m_cursor.document(), Named::Sprite, QString(m_cursor.name())); }),
            exporting, nullptr}
        + modes->actions()
        + QList<QAction*>{nullptr, action("zoom-in", tr("Zoom in"), [this] { m_sheet->zoom(1); }),
                          action("zoom-out", tr("Zoom out"), [this] { m_sheet->zoom(-1); }),
                          action("frame", tr("Show the whole sheet"), [this] { m_sheet->fit(); })});
    qobject_cast<QToolButton*>(bar->widgetForAction(exporting))->setPopupMode(QToolButton::InstantPopup);
    m_names->setAccessibleName(tr("Sprite"));
    m_names->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bar->insertWidget(bar->actions().first(), m_names);
    connect(m_names, &QComboBox::textActivated, &m_cursor, &SpriteCursor::showSprite);
    return bar;
}

QWidget* SpritesPanel::createEmptyPane()
{
    auto* button = new QPushButton(tr("Slice an image of the project…"));
    connect(button, &QPushButton::clicked, this, &SpritesPanel::chooseImage);
    return emptyPane(tr("Drop a sprite sheet here, with its atlas if it has one."), button);
}

void SpritesPanel::sliceAsset(const QString& image, const QString& atlasPath, bool onlyIfSure)
{
    Document& document = m_cursor.document();
    const auto notes = std::make_shared<QStringList>();
    auto sprite
        = inBackground(window(), tr("Slicing…"), [bytes = document.project().assets()[image], atlasPath, notes] {
              return decodeSheet(bytes).and_then(
                  [&](const QImage& sheet) { return sliceWithAtlas(sheet, atlasPath, notes.get()); });
          });
    if (!sprite || (onlyIfSure && atlasPath.isEmpty() && sprite->value_or(Sprite()).preset.isEmpty()))
        return;
    if (!succeeded(*sprite, window(), fill(tr("%1 was not sliced."), image)))
        return;
    (*sprite)->image = image;
    const auto [name, placed] = atlasPath.isEmpty() ? std::pair(freeSpriteName(document, image), **sprite)
                                                    : placeSlicing(document, **sprite, true);
    putSprite(document, name, placed, SpriteCursor::tr("Slice"));
    select(name);
    if (!notes->isEmpty())
        m_note->setText(notes->mid(0, 3).join(' '));
}

void SpritesPanel::chooseImage()
{
    const QStringList images = assetsOfType(m_cursor.document().project(), AssetType::Image);
    if (images.isEmpty())
        return showError(this, tr("There is nothing to slice."),
                         tr("Drop a sprite sheet here, with its atlas if it has one."));
    bool isChosen = false;
    const auto likeliest = static_cast<int>(images.indexOf(unusedImagesOf(m_cursor.document().project()).value(0)));
    const QString image = QInputDialog::getItem(this, tr("Slice an image"), tr("Image:"), images,
                                                std::max(likeliest, 0), false, &isChosen);
    if (isChosen)
        sliceAsset(image, {}, false);
}

void SpritesPanel::exportSlices(bool asAtlas)
{
    const QString path = asAtlas
        ? askSavePath(this, tr("Export the slices"), m_cursor.name() + "-atlas.json", "JSON (*.json)", "json")
        : QFileDialog::getExistingDirectory(this, tr("Export the slices"));
    if (path.isEmpty() || !m_cursor.sprite())
        return;
    const auto written
        = inBackground(this, tr("Writing…"),
                       [asAtlas, path, name = m_cursor.name(), sheet = m_cursor.sheet(), sprite = *m_cursor.sprite()] {
                           return asAtlas ? exportAtlas(sheet, sprite, path) : exportFrames(sheet, sprite, name, path);
                       });
    if (written && succeeded(*written, this, tr("The slices were not exported.")))
        m_note->setText(fill(tr("Exported to %1."), path));
}

void SpritesPanel::refresh()
{
    const Project& project = m_cursor.document().project();
    m_names->clear();
    for (const auto& sprite : project.sprites())
        m_names->addItem(sprite.first);
    m_names->setCurrentText(m_cursor.name());
    m_pages->setCurrentIndex(m_cursor.name().isEmpty() ? 0 : 1);
    const Sprite* sprite = m_cursor.sprite();
    if (!sprite)
        return;
    const auto frames = static_cast<int>(sprite->frames.size());
    const auto leftovers = static_cast<int>(m_sheet->leftoverPixels());
    if (m_cursor.image().isNull())
        m_note->setText("⚠ " + fill(tr("Its image %1 is missing or cannot be read. Import it again."), sprite->image));
    else if (leftovers > 0)
        m_note->setText("⚠ " + tr("%n frame(s).", nullptr, frames) + ' '
                        + tr("%n pixel(s), shown in red, lie in no frame.", nullptr, leftovers));
    else
        m_note->setText(tr("%n frame(s). No pixel is left over.", nullptr, frames));

    // It plays the clip that is being edited, except while it is steered.
    Project yard
        = yardWith(project, {.body = core::Body::Walker, .speed = 80, .appearance = {.sprite = m_cursor.name()}},
                   45 * m_cursor.direction());
    yard.files[kRulesFile] = "export function tick(g) { const [e] = g.entities(); e.clip = e.vx || e.vz ? null : "
        + toBytes(m_cursor.clip() ? Json(m_cursor.clip()->name) : Json()) + "; }";
    m_preview->showGame(std::move(yard));
}

} // namespace tsumiki
