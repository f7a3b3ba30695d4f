#include "editor/widgets/PicturePicker.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/ListFilter.h"
#include "editor/widgets/Search.h"
#include "project/model/PictureName.h"
#include "project/model/Pictures.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace tsumiki {
namespace {

int sideInPicker(PicturePicker::Wanted wanted)
{
    return wanted == PicturePicker::Wanted::Face ? 72 : 64;
}

/// Its picture is decoded only when it is scrolled into view.
class PictureItem : public QListWidgetItem {
public:
    explicit PictureItem(PictureIcons& icons) : m_icons(icons) {}

    QVariant data(int role) const override
    {
        return role == Qt::DecorationRole ? m_icons[QListWidgetItem::data(Qt::UserRole).toString()]
                                          : QListWidgetItem::data(role);
    }

private:
    PictureIcons& m_icons;
};

bool isTilesetOfAMap(const Project& project, const QString& sprite)
{
    for (const auto& [name, map] : project.maps) {
        for (const TileLayer& layer : map.tiles()) {
            if (std::ranges::any_of(layer.tilesets, [&](const Tileset& each) { return each.sprite == sprite; }))
                return true;
        }
    }
    return false;
}

/// The user counts a sheet's frames from 1.
QString labelOfPicture(const QString& name)
{
    const PictureName picture = PictureName::from(name);
    return name.isEmpty() ? Text::tr("None") : picture.frame ? fill("%1 %2", picture.name, *picture.frame + 1) : name;
}

} // namespace

PicturePicker::PicturePicker(const Project& project, Wanted wanted, const QString& present, QWidget* parent)
    : QDialog(parent),
      m_icons(project, sideInPicker(wanted)),
      m_present(present),
      m_words(filterField("pictures/filter")),
      m_sheets(new QListWidget),
      m_pictures(new QListWidget)
{
    const bool isFace = wanted == Wanted::Face;
    setWindowTitle(isFace ? tr("Pick a face") : tr("Pick an icon"));
    resize(isFace ? QSize(680, 440) : QSize(860, 580));
    if (!isFace)
        addOurIcons(project);
    addSheetsOf(project);
    if (isFace)
        addOurIcons(project);

    m_sheets->setObjectName("sheets");
    m_sheets->setAccessibleName(tr("Sheets"));
    m_pictures->setObjectName("pictures");
    m_pictures->setAccessibleName(tr("Pictures"));
    m_pictures->setViewMode(QListView::IconMode);
    m_pictures->setMovement(QListView::Static);
    m_pictures->setResizeMode(QListView::Adjust);
    m_pictures->setIconSize({sideInPicker(wanted), sideInPicker(wanted)});
    m_pictures->setUniformItemSizes(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(sideBySide(m_sheets, m_pictures, 22), 1);
    layout->addWidget(hintLabel(tr("To add your own, drop a picture or a sheet of them on the window.")));
    layout->addWidget(buttons);
    connect(m_sheets, &QListWidget::currentRowChanged, this, &PicturePicker::showSheet);
    connect(m_sheets, &QListWidget::itemPressed, m_words, &QLineEdit::clear);
    connect(m_words, &QLineEdit::textChanged, this, &PicturePicker::showSheet);
    connect(m_pictures, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto holder = std::ranges::find_if(m_names, [&](const QStringList& each) { return each.contains(present); });
    m_sheets->setCurrentRow(holder == m_names.end() ? 0 : static_cast<int>(holder - m_names.begin()));
    m_pictures->setFocus();
}

std::optional<QString> PicturePicker::ask()
{
    const QListWidgetItem* chosen = exec() == Accepted ? m_pictures->currentItem() : nullptr;
    return chosen ? std::optional(chosen->data(Qt::UserRole).toString()) : std::nullopt;
}

void PicturePicker::addSheetsOf(const Project& project)
{
    QStringList others;
    QStringList images = assetsOfType(project, AssetType::Image);
    for (const auto& [name, bytes] : project.sprites()) {
        const Sprite sprite = readSprite(bytes).value_or(Sprite());
        if (sprite.image != m_present)
            images.removeAll(sprite.image);
        if (!sprite.clips.empty() || sprite.frames.size() < 2) {
            others << name;
        } else if (!isTilesetOfAMap(project, name)) {
            m_sheets->addItem(name);
            QStringList& frames = m_names.emplace_back();
            for (int frame = 0; frame < std::ssize(sprite.frames); ++frame)
                frames << PictureName{name, frame}.text();
        }
    }
    m_sheets->addItem(tr("Single pictures"));
    others << images;
    std::stable_partition(others.begin(), others.end(), [](const QString& name) {
        return name.contains("face", Qt::CaseInsensitive) || name.contains(u'顔');
    });
    m_names.push_back(others);
}

void PicturePicker::addOurIcons(const Project& project)
{
    m_sheets->addItem(tr("Ready-made icons"));
    m_names.emplace_back(builtInPictureNames()).removeIf([&](const QString& name) {
        return !isBuiltInPicture(project, name);
    });
}

QStringList PicturePicker::namesToShow() const
{
    if (m_words->text().trimmed().isEmpty())
        return QStringList{QString()} + m_names.at(std::max(m_sheets->currentRow(), 0));
    QStringList found;
    for (const QStringList& names : m_names) {
        std::ranges::copy_if(names, std::back_inserter(found), [this](const QString& name) {
            return likenessOf(m_words->text(), labelOfPicture(name)) != Likeness::None;
        });
    }
    return found;
}

void PicturePicker::showSheet()
{
    m_pictures->clear();
    for (const QString& name : namesToShow()) {
        auto* item = new PictureItem(m_icons);
        item->setText(labelOfPicture(name));
        item->setData(Qt::UserRole, name);
        item->setSizeHint(m_pictures->iconSize() + QSize(24, fontMetrics().height() + 12));
        m_pictures->addItem(item);
        if (name == m_present || (m_pictures->count() == 1 && !name.isEmpty()))
            m_pictures->setCurrentItem(item);
    }
}

FieldEditor pictureEditor(SettingsForm& form, const QString& key, PicturePicker::Wanted wanted, const char* whenEmpty)
{
    const int side = wanted == PicturePicker::Wanted::Face ? 40 : 32;
    auto* button = new QPushButton;
    button->setObjectName(key);
    button->setIconSize({side, side});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto name = [&form, key] { return form.value(key).is_string() ? form.value(key).get<QString>() : QString(); };
    QObject::connect(button, &QPushButton::clicked, &form, [&form, key, name, wanted] {
        // Another program may save the project, and so end the form, while the picker is open.
        const QPointer<SettingsForm> alive(&form);
        const std::optional<QString> picked
            = PicturePicker(form.document().project(), wanted, name(), form.window()).ask();
        if (alive && picked)
            alive->write(key, picked->isEmpty() ? Json() : Json(*picked));
    });
    return {button, [&form, button, name, side, whenEmpty] {
                const QString text = name().isEmpty() && whenEmpty ? Text::tr(whenEmpty) : labelOfPicture(name());
                // The form is shown again at each letter of its text, and decoding a sheet takes a while.
                if (const QString label = escapeMnemonics(text); label != button->text()) {
                    button->setText(label);
                    button->setIcon(PictureIcons(form.document().project(), side)[name()]);
                }
            }};
}

} // namespace tsumiki
