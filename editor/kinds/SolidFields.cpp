#include "editor/kinds/SolidFields.h"

#include "project/compile/SolidForms.h"

#include <QCheckBox>
#include <QPushButton>

namespace tsumiki {

void addSolidFields(SettingsForm& form)
{
    const auto kind = [&form] { return form.value({}).is_object() ? fromJson<Kind>(form.value({})) : Kind(); };
    const auto addTick = [&](const char* name, const QString& text, const Json& ticked, const Json& unticked,
                             const std::function<bool()>& isTicked, const std::function<bool()>& matters) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        QObject::connect(box, &QCheckBox::clicked, &form,
                         [=, &form](bool isOn) { form.write("solid", isOn ? ticked : unticked); });
        form.addRow(
            box, [=] { box->setChecked(isTicked()); }, matters);
        return box;
    };
    const auto followsShape = [kind] { return kind().solid == "shape"; };
    QCheckBox* solid = addTick(
        "solid", Text::tr("Solid: stops and carries walkers"), true, {}, [kind] { return kind().isSolid(); },
        [] { return true; });
    addTick("solidShape", Text::tr("Follow the model's own shape"), "shape", true, followsShape, [=] {
        return followsShape() || (kind().isSolid() && !kind().isWalker() && !kind().appearance.model.isEmpty());
    });

    auto* pushable = new QCheckBox(Text::tr("Pushable: slides a block at a time"));
    pushable->setObjectName("pushable");
    QObject::connect(pushable, &QCheckBox::clicked, &form,
                     [&form](bool isOn) { form.write("pushable", isOn ? Json(true) : Json()); });
    form.addRow(
        pushable,
        [=] {
            pushable->setChecked(kind().pushable);
            // What is pushable is solid.
            solid->setEnabled(!kind().pushable);
        },
        [kind] { return kind().pushable || (kind().isSolid() && !kind().isRigid()); });

    const auto hasBox = [=] { return kind().isSolid() && !kind().isWalker() && !followsShape(); };
    const auto sides = [=, &form] {
        const auto [low, high] = formOf(form.document().project(), kind()).bounds;
        return std::array{high.x - low.x, high.y - low.y, high.z - low.z};
    };
    const QStringList labels{Text::tr("Box width"), Text::tr("Box height"), Text::tr("Box depth")};
    for (int axis = 0; axis < labels.size(); ++axis) {
        QDoubleSpinBox* box = fractionBox(fill("box/%1", axis), 0.01, 1000, 2);
        box->setSuffix(SettingsForm::tr(" blocks"));
        QObject::connect(box, &QDoubleSpinBox::valueChanged, &form, [=, &form](double blocks) {
            std::array all = sides();
            all[axis] = qRound(blocks * core::kBlock);
            form.write("box", all);
        });
        form.addField(labels[axis], box, [=, &form] {
            form.setRowVisible(box, hasBox());
            if (hasBox())
                showValue(box, static_cast<double>(sides()[axis]) / core::kBlock);
        });
    }
    auto* fit = new QPushButton(Text::tr("Fit the box to its picture"));
    fit->setObjectName("fitBox");
    QObject::connect(fit, &QPushButton::clicked, &form, [&form] { form.write("box", {}); });
    form.addRow(
        fit, [] {}, [=] { return hasBox() && kind().box.is_array(); });
}

} // namespace tsumiki
