#include "editor/widgets/FacePicker.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "project/model/PictureName.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace tsumiki {
namespace {

constexpr QSize kFaceSize(72, 72);

QIcon iconOfFace(const QImage& face)
{
    if (face.isNull())
        return {};
    // Pixel art stays crisp.
    const QImage scaled
        = face.scaled(2 * kFaceSize, Qt::KeepAspectRatio,
                      face.width() <= kFaceSize.width() ? Qt::FastTransformation : Qt::SmoothTransformation);
    QRect square(QPoint(), 2 * kFaceSize);
    square.moveCenter(scaled.rect().center());
    const QPixmap pixmap = QPixmap::fromImage(scaled.copy(square));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

/// Its picture is decoded only when it is scrolled into view.
class FaceItem : public QListWidgetItem {
public:
    explicit FaceItem(std::function<QImage()> picture) : m_picture(std::move(picture)) {}

    QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (!m_icon)
            m_icon = iconOfFace(m_picture());
        return *m_icon;
    }

private:
    std::function<QImage()> m_picture;
    mutable std::optional<QIcon> m_icon;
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

/// The user counts a sheet's faces from 1.
QString labelOfFace(const QString& name)
{
    const PictureName face = PictureName::from(name);
    return name.isEmpty() ? Text::tr("None") : face.frame ? fill("%1 %2", face.name, *face.frame + 1) : name;
}

} // namespace

FacePicker::FacePicker(const Project& project, const QString& present, QWidget* parent)
    : QDialog(parent),
      m_project(project),
      m_sprites(project),
      m_present(present),
      m_sheets(new QListWidget),
      m_faces(new QListWidget)
{
    setWindowTitle(tr("Pick a face"));
    resize(680, 440);
    QStringList others;
    QStringList images = assetsOfType(project, AssetType::Image);
    for (const auto& [name, bytes] : project.sprites()) {
        const Sprite sprite = readSprite(bytes).value_or(Sprite());
        if (sprite.image != present)
            images.removeAll(sprite.image);
        if (!sprite.clips.empty() || sprite.frames.size() < 2) {
            others << name;
        } else if (!isTilesetOfAMap(project, name)) {
            m_sheets->addItem(name);
            QStringList& faces = m_names.emplace_back();
            for (int frame = 0; frame < std::ssize(sprite.frames); ++frame)
                faces << PictureName{name, frame}.text();
        }
    }
    m_sheets->addItem(tr("Single pictures"));
    others << images;
    std::stable_partition(others.begin(), others.end(), [](const QString& name) {
        return name.contains("face", Qt::CaseInsensitive) || name.contains(u'顔');
    });
    m_names.push_back(others);

    m_sheets->setObjectName("sheets");
    m_sheets->setAccessibleName(tr("Sheets of faces"));
    m_faces->setObjectName("faces");
    m_faces->setAccessibleName(tr("Faces"));
    m_faces->setViewMode(QListView::IconMode);
    m_faces->setMovement(QListView::Static);
    m_faces->setResizeMode(QListView::Adjust);
    m_faces->setIconSize(kFaceSize);
    m_faces->setUniformItemSizes(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(sideBySide(m_sheets, m_faces, 22), 1);
    layout->addWidget(hintLabel(tr("To add faces, drop a picture or a sheet of them on the window.")));
    layout->addWidget(buttons);
    connect(m_sheets, &QListWidget::currentRowChanged, this, &FacePicker::showSheet);
    connect(m_faces, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto holder = std::ranges::find_if(m_names, [&](const QStringList& each) { return each.contains(present); });
    m_sheets->setCurrentRow(holder == m_names.end() ? 0 : static_cast<int>(holder - m_names.begin()));
    m_faces->setFocus();
}

std::optional<QString> FacePicker::ask()
{
    const QListWidgetItem* chosen = exec() == Accepted ? m_faces->currentItem() : nullptr;
    return chosen ? std::optional(chosen->data(Qt::UserRole).toString()) : std::nullopt;
}

void FacePicker::showSheet()
{
    m_faces->clear();
    for (const QString& name : QStringList{QString()} + m_names.at(std::max(m_sheets->currentRow(), 0))) {
        auto* item = new FaceItem([this, name] {
            const PictureName face = PictureName::from(name);
            return face.frame ? m_sprites[face.name].frame(*face.frame) : pictureNamed(m_project, name);
        });
        item->setText(labelOfFace(name));
        item->setData(Qt::UserRole, name);
        item->setSizeHint(kFaceSize + QSize(24, fontMetrics().height() + 12));
        m_faces->addItem(item);
        if (name == m_present)
            m_faces->setCurrentItem(item);
    }
}

FieldEditor faceEditor(SettingsForm& form, const QString& key)
{
    auto* button = new QPushButton;
    button->setObjectName(key);
    button->setIconSize({40, 40});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto name = [&form, key] { return form.value(key).is_string() ? form.value(key).get<QString>() : QString(); };
    QObject::connect(button, &QPushButton::clicked, &form, [&form, key, name] {
        // Another program may save the project, and so end the form, while the picker is open.
        const QPointer<SettingsForm> alive(&form);
        const std::optional<QString> face = FacePicker(form.document().project(), name(), form.window()).ask();
        if (alive && face)
            alive->write(key, face->isEmpty() ? Json() : Json(*face));
    });
    return {button, [&form, button, name] {
                // The form is shown again at each letter of its text, and decoding a sheet takes a while.
                if (const QString label = escapeMnemonics(labelOfFace(name())); label != button->text()) {
                    button->setText(label);
                    button->setIcon(iconOfFace(pictureNamed(form.document().project(), name())));
                }
            }};
}

} // namespace tsumiki
