#include "editor/sprites/SwapColoursDialog.h"

#include "editor/edits/NewSheets.h"
#include "editor/sprites/PixelCommands.h"
#include "editor/sprites/PixelPainting.h"
#include "editor/sprites/Swatches.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Fields.h"
#include "importers/sheets/Slicing.h"

#include <QtWidgets>

namespace tsumiki {
namespace {

constexpr QSize kSampleRoom(490, 170);
constexpr int kSwapSwatchSide = 16;

/// A frame for each direction, or else its first few, in a row.
QImage sampleOf(const Sprite& sprite, const QImage& sheet)
{
    constexpr int most = 4;
    QList<int> frames;
    for (const Direction direction : {kDown, kLeft, kUp, kRight}) {
        const std::vector<ClipStep> steps
            = sprite.clips.empty() ? std::vector<ClipStep>() : sprite.clips.front().stepsOf(direction);
        if (!steps.empty() && !frames.contains(steps.front().frame))
            frames << steps.front().frame;
    }
    if (frames.size() < 2) {
        frames.resize(std::min<qsizetype>(std::ssize(sprite.frames), most));
        std::iota(frames.begin(), frames.end(), 0);
    }
    QList<QImage> pictures;
    QSize size(0, 0);
    for (const int frame : frames) {
        SpriteFrame trimmed{sprite.frames[frame].area & sheet.rect(), sprite.frames[frame].isRotated};
        pictures << (trimmed.area.isEmpty() ? QImage() : pictureOfFrame(sheet, trimmed, sprite.colourKey));
        if (pictures.last().height() > kSampleRoom.height() || pictures.last().width() > kSampleRoom.width())
            pictures.last() = pictures.last().scaled(kSampleRoom, Qt::KeepAspectRatio);
        size = {size.width() + pictures.last().width(), std::max(size.height(), pictures.last().height())};
    }
    QImage sample(size, QImage::Format_ARGB32);
    sample.fill(0);
    int left = 0;
    for (const QImage& picture : pictures) {
        copyPixels(picture, picture.rect(), sample, {left, size.height() - picture.height()});
        left += picture.width();
    }
    return sample;
}

} // namespace

std::unique_ptr<SwapColoursDialog> SwapColoursDialog::create(Document& document, const QString& sprite, QWidget* parent)
{
    const Project& project = document.project();
    const Sprite read = readSprite(project.file(spritePath(sprite)).value_or(QByteArray())).value_or(Sprite());
    const QByteArray bytes = project.file(kAssetFolder + read.image).value_or(QByteArray());
    const auto found = inBackground(parent, tr("Finding its colours…"), [read, bytes] {
        return decodeSheet(bytes).map_error(inFile(read.image)).map([&](const QImage& sheet) {
            return std::pair(sampleOf(read, sheet),
                             Recolourings{Recolouring(read, sheet, true), Recolouring(read, sheet, false)});
        });
    });
    if (!found || !succeeded(*found, parent, tr("Its colours cannot be swapped.")))
        return nullptr;
    const auto& [sample, recolourings] = **found;
    if (recolourings.front().colours().isEmpty()) {
        showNote(parent, tr("Swap colours"), tr("Nothing has been drawn in this sprite yet."));
        return nullptr;
    }
    return std::unique_ptr<SwapColoursDialog>(new SwapColoursDialog(document, sprite, sample, recolourings, parent));
}

SwapColoursDialog::SwapColoursDialog(Document& document, QString sprite, QImage sample, Recolourings recolourings,
                                     QWidget* parent)
    : SheetDialog(document, tr("Swap colours"), parent),
      m_original(std::move(sprite)),
      m_sample(std::move(sample)),
      m_recolourings(std::move(recolourings)),
      m_picture(new QLabel),
      m_from(new Swatches("oldColours", tr("Change"), kSwapSwatchSide)),
      m_to(new Swatches("newColours", tr("Into"), kSwapSwatchSide)),
      m_shades(new QCheckBox(tr("With its lighter and darker shades"))),
      m_kind(comboBox("wearer")),
      m_slot(comboBox("lookSlot")),
      m_makeLook(m_buttons->addButton(tr("Make a new look"), QDialogButtonBox::AcceptRole)),
      m_inPlace(m_buttons->addButton(tr("Change this sprite"), QDialogButtonBox::ActionRole))
{
    m_picture->setObjectName("sample");
    m_picture->setToolTip(tr("Click the part whose colour is to change"));
    m_picture->setCursor(Qt::PointingHandCursor);
    m_picture->installEventFilter(this);
    m_makeLook->setObjectName("makeLook");
    m_inPlace->setObjectName("inPlace");
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_picture, 0, Qt::AlignHCenter);
    addColourRows();
    addNameRow(m_original);
    addWearerRows();
    m_makeLook->setDefault(true);
    m_from->setFocus();
    connect(m_inPlace, &QPushButton::clicked, this, &SwapColoursDialog::changeInPlace);
    listColours();
}

void SwapColoursDialog::accept()
{
    const auto chosenName = [](const QComboBox* box) { return chosenIn(box).get<QString>(); };
    makeSprite([&](const QString& name) -> std::optional<Result<>> {
        const auto sheet
            = inBackground(this, tr("Swapping colours…"), [swaps = recolouring()] { return swaps.asCopy(); });
        if (!sheet)
            return std::nullopt;
        return addSheet(m_document, name, *sheet, windowTitle(), [&](Settings& settings) {
            giveSprite(settings, name, chosenName(m_kind));
            offerSprite(settings, name, chosenName(m_slot));
        });
    });
}

bool SwapColoursDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_picture || event->type() != QEvent::MouseButtonPress)
        return SheetDialog::eventFilter(watched, event);
    const QPoint place = static_cast<QMouseEvent*>(event)->pos();
    const QPoint pixel(place.x() * m_sample.width() / m_picture->width(),
                       place.y() * m_sample.height() / m_picture->height());
    const bool isDrawn = m_sample.valid(pixel) && qAlpha(m_sample.pixel(pixel)) > 0;
    if (const int index = isDrawn ? recolouring().indexOf(m_sample.pixel(pixel)) : -1; index >= 0) {
        m_from->mark(index);
        showResult();
    }
    return true;
}

void SwapColoursDialog::addColourRows()
{
    auto* any = new QPushButton(tr("Any colour…"));
    auto* keep = new QPushButton(tr("As it was"));
    auto* others = new QHBoxLayout;
    others->addWidget(any);
    others->addWidget(keep);
    others->addStretch();
    keep->setObjectName("keepColour");
    m_shades->setObjectName("shades");
    m_shades->setChecked(true);
    m_to->setColours(standardColours());
    m_form->addRow(m_from->accessibleName(), m_from);
    m_form->addRow(QString(), m_shades);
    m_form->addRow(m_to->accessibleName(), m_to);
    m_form->addRow(QString(), others);

    connect(m_shades, &QCheckBox::toggled, this, &SwapColoursDialog::listColours);
    connect(m_from, &Swatches::chosen, this, &SwapColoursDialog::showResult);
    connect(m_to, &Swatches::chosen, this, [this](int index) { replaceWith(m_to->colours()[index]); });
    connect(keep, &QPushButton::clicked, this, [this] { replaceWith(m_from->colours()[m_from->currentRow()]); });
    connect(any, &QPushButton::clicked, this, [this] {
        const QColor colour = QColorDialog::getColor(recolouring().replacementOf(m_from->currentRow()), this);
        if (colour.isValid())
            replaceWith(colour.rgb());
    });
}

void SwapColoursDialog::addWearerRows()
{
    const Settings& settings = m_document.project().settings;
    const auto withNobody = [](const QString& label, const QStringList& names) {
        std::vector<Choice> choices = choicesOf(names);
        choices.insert(choices.begin(), {label, ""});
        return choices;
    };
    const QString player = playerKindOf(m_document.project());
    const Appearance worn = settings.kinds.value(player).appearance;
    showChoices(m_kind, withNobody(tr("No kind yet"), settings.kinds.names()),
                worn.look.isEmpty() && worn.sprite == m_original ? player : QString());
    QString offered;
    for (const auto& [name, slot] : settings.meta.looks) {
        const auto showsIt = [this](const LookOption& option) { return option.appearance.sprite == m_original; };
        if (std::ranges::any_of(slot.options, showsIt))
            offered = name;
    }
    showChoices(m_slot, withNobody(tr("Not offered"), settings.meta.looks.names()), offered);
    m_form->addRow(tr("Give it to"), m_kind);
    m_form->addRow(tr("Offer it to players as"), m_slot);
    m_form->setRowVisible(m_slot, !settings.meta.looks.empty());
}

Recolouring& SwapColoursDialog::recolouring()
{
    return m_recolourings[m_shades->isChecked() ? 0 : 1];
}

void SwapColoursDialog::replaceWith(QRgb colour)
{
    recolouring().replace(m_from->currentRow(), colour);
    showResult();
}

void SwapColoursDialog::changeInPlace()
{
    const auto sheet = inBackground(this, tr("Swapping colours…"), [swaps = recolouring()] { return swaps.inPlace(); });
    if (sheet && agreesToChange(this, m_document.project(), sheet->sprite.image))
        finishWith(m_original, replaceSheet(m_document, m_original, *sheet, windowTitle()));
}

void SwapColoursDialog::listColours()
{
    m_from->setColours(recolouring().colours());
    m_from->mark(0);
    showResult();
}

void SwapColoursDialog::showResult()
{
    m_picture->setPixmap(crisplyFitted(recolouring().appliedTo(m_sample), kSampleRoom));
    m_to->mark(m_to->colours().indexOf(recolouring().replacementOf(m_from->currentRow())));
    m_makeLook->setEnabled(recolouring().changesAnything());
    m_inPlace->setEnabled(recolouring().changesAnything());
}

} // namespace tsumiki
