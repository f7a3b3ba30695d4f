#include "editor/assets/ModelChoices.h"

#include "editor/assets/Thumbnails.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/ListFilter.h"
#include "importers/fit/Characters.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QRadioButton>

namespace tsumiki {

ModelChoices::ModelChoices(Thumbnails& thumbnails)
    : m_thumbnails(thumbnails),
      m_form(new FormLayout),
      m_colourRow(new QWidget),
      m_texture(new QComboBox),
      m_looks(new QCheckBox(tr("Let players choose among its skins")))
{
    auto* row = new QHBoxLayout(m_colourRow);
    row->setContentsMargins({});
    for (const bool isSrgb : {false, true}) {
        auto* button = m_colours[isSrgb ? 1 : 0] = new QRadioButton;
        button->setObjectName(isSrgb ? "srgb" : "linear");
        button->setText(isSrgb ? tr("Deeper (sRGB)") : tr("Paler (linear)"));
        button->setIconSize({88, 88});
        row->addWidget(button);
        connect(button, &QRadioButton::clicked, this, [this, isSrgb] { chooseColours(isSrgb); });
    }
    row->addStretch();
    m_texture->setObjectName("texture");
    m_looks->setObjectName("skinLooks");
    setLayout(m_form);
    m_form->setContentsMargins({});
    m_form->addRow(tr("Colours"), m_colourRow);
    m_form->addRow(tr("Texture"), m_texture);
    m_form->addRow(m_looks);
    addChoiceFilter(m_texture);
    connect(m_texture, &QComboBox::activated, this, &ModelChoices::chooseTexture);
    connect(m_looks, &QCheckBox::clicked, this, [this](bool isOn) { m_imported->makesLooks = isOn; });
}

void ModelChoices::showImported(ImportedFile& imported)
{
    m_imported = &imported;
    const int texture = m_untextured.contains(&imported) ? m_untextured[&imported].second : 0;
    m_texture->clear();
    m_texture->addItem(tr("None"));
    for (const QString& path : imported.offeredSkins)
        m_texture->addItem(QFileInfo(path).fileName());
    m_texture->setCurrentIndex(texture);
    m_form->setRowVisible(m_texture, imported.isAdmitted() && !imported.offeredSkins.isEmpty());
    m_looks->setChecked(imported.makesLooks);
    m_form->setRowVisible(m_looks, imported.isAdmitted() && imported.skins.size() > 1);

    const bool hasColours = imported.isAdmitted() && imported.isSrgb && imported.skins.isEmpty() && texture == 0;
    m_form->setRowVisible(m_colourRow, hasColours);
    if (!hasColours)
        return;
    for (const bool isSrgb : {false, true}) {
        QRadioButton* button = m_colours[isSrgb ? 1 : 0];
        const bool isChosen = imported.isSrgb == isSrgb;
        button->setChecked(isChosen);
        const QByteArray glb
            = isChosen ? imported.bytes : withColoursTakenAs(imported.bytes, isSrgb).value_or(Fitted()).bytes;
        m_thumbnails.request(AssetType::Model, glb, this, [this, button, shown = m_imported](const QImage& picture) {
            if (shown == m_imported)
                button->setIcon(QPixmap::fromImage(picture));
        });
    }
}

void ModelChoices::chooseColours(bool isSrgb)
{
    if (const Result<Fitted> fitted
        = m_imported->isSrgb == isSrgb ? failure({}) : withColoursTakenAs(m_imported->bytes, isSrgb)) {
        m_imported->take(*fitted);
        m_imported->isSrgb = isSrgb;
        m_untextured.erase(m_imported);
        Q_EMIT changed();
    }
}

void ModelChoices::chooseTexture(int index)
{
    auto& [bare, chosen] = m_untextured.try_emplace(m_imported, *m_imported, 0).first->second;
    const Result<Fitted> fitted
        = index == 0 ? Fitted{bare.bytes} : withTexture(bare.bytes, bare.offeredSkins[index - 1], bare.room);
    if (succeeded(fitted, this, tr("That image cannot be its texture."))) {
        m_imported->changes = bare.changes;
        m_imported->take(*fitted);
        chosen = index;
    }
    Q_EMIT changed();
}

} // namespace tsumiki
