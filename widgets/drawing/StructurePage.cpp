#include "core/edit/ShapeParts.h"
#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/InspectorPage.h"
#include "widgets/panels/KnobField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {
namespace {

/// One structure, or several at once.
class StructurePage : public InspectorPage {
    Q_DECLARE_TR_FUNCTIONS(StructurePage)

public:
    explicit StructurePage(Session& edited) : InspectorPage(edited)
    {
        const auto get = [this](const Document& map) {
            return applies() ? std::optional(first().heightIn(map.catalogue())) : std::nullopt;
        };
        const auto set = [this](Edit& edit, Decimetres height) {
            alterEach(edit, [&](Structure& each) { each.height = height; });
        };
        m_height = new HeightEditor(session, {tr("this structure"), get, set,
                                              [this] { return Tunable(session.selected<StructureId>()); }});
        m_height->setObjectName("structure-height");
        m_name = addTextRow(tr("Name"), [this](const QString& name) {
            apply(tr("Rename structure"), [&](Structure& each) { each.name = name; });
        });
        m_name->setObjectName("structure-name");
        m_kind = addChoiceRow(tr("Kind"), [this](int row) { changeKind(StructureCode(row + 1)); });
        m_kind->setObjectName("structure-kind");
        form->addRow(tr("Height"), m_height);
        auto* last = new QHBoxLayout;
        last->addWidget(m_followsKind, 1);
        last->addWidget(m_isCurved);
        form->addRow(last);
        connect(m_followsKind, &QCheckBox::clicked, this, [this](bool follows) {
            apply(tr("Height of this structure"), [&](Structure& each) {
                each.height =
                    follows ? std::nullopt : std::optional(each.heightIn(session.document().catalogue()));
            });
        });
        connect(m_isCurved, &QCheckBox::clicked, this, [this](bool isCurved) {
            Shape shape = session.document().shapes().value(line())->shape();
            shape.smooth = isCurved;
            session.apply(tr("Reshape wall"), [&](Edit& edit) { edit.put(line(), shape); });
        });
    }

    bool applies() const override { return !session.selectedStructures().empty(); }

    void refresh() override
    {
        const Catalogue& catalogue = session.document().catalogue();
        const StructureType& type = catalogue[first().kind];
        const int count = int(session.selectedStructures().size());
        heading->setText(
            count > 1 ? tr("%n structure(s)", nullptr, count)
                      : tr("%1, %n cell(s)", nullptr, int(first().cells.size())).arg(listedName(type)));
        const bool shareName = allAgree(&Structure::name);
        display(*m_name, shareName ? first().name : QString());
        m_name->setPlaceholderText(shareName ? QString() : tr("Various"));
        QStringList kinds;
        for (const StructureType& each : catalogue.structures)
            kinds << listedName(each);
        setItems(*m_kind, kinds);
        const bool shareKind = allAgree(&Structure::kind);
        m_kind->setCurrentIndex(shareKind ? int(first().kind) - 1 : -1);
        m_height->refresh();
        m_followsKind->setText(shareKind ? tr("As its kind (%1)").arg(heightText(toMetres(type.height)))
                                         : tr("Each as its kind"));
        m_followsKind->setChecked(!first().height && allAgree(&Structure::height));
        const SharedShape course = session.document().shapes().value(line());
        m_isCurved->setVisible(course != nullptr);
        m_isCurved->setChecked(course && course->shape().smooth);
    }

private:
    const Structure& first() const
    {
        return *session.terrain().structure(session.selectedStructures().front());
    }

    ShapeId line() const
    {
        return session.selectedStructures().size() == 1
                   ? shapeOfWall(session.document(), session.selected<StructureId>())
                   : ShapeId::None;
    }

    template <typename T>
    bool allAgree(T Structure::* field) const
    {
        return std::ranges::all_of(session.selectedStructures(), [&](StructureId id) {
            return session.terrain().structure(id)->*field == first().*field;
        });
    }

    void alterEach(Edit& edit, const std::function<void(Structure&)>& alter)
    {
        for (const StructureId id : session.selectedStructures()) {
            Structure structure = *session.terrain().structure(id);
            alter(structure);
            edit.replace(id, std::move(structure));
        }
    }

    void apply(const QString& title, const std::function<void(Structure&)>& alter)
    {
        session.apply(title, [&](Edit& edit) { alterEach(edit, alter); });
    }

    /// It is rebuilt, since damage to one kind means nothing in another.
    void changeKind(StructureCode kind)
    {
        const StructureForm shape = session.document().catalogue()[kind].form;
        apply(tr("Change kind of structure"), [&](Structure& each) {
            if (std::exchange(each.kind, kind) == kind)
                return;
            each.hits = 0;
            each.wallHits.clear();
            if (shape != StructureForm::Bridge)
                each.banks.reset();
            else if (!each.banks)
                each.banks = Banks{each.cells.front(), each.cells.back()};
        });
    }

    QLineEdit* m_name;
    QComboBox* m_kind;
    HeightEditor* m_height;
    QCheckBox* m_followsKind = new QCheckBox;
    QCheckBox* m_isCurved = new QCheckBox(tr("Curved"));
};

} // namespace

InspectorPage* structurePage(Session& session)
{
    return new StructurePage(session);
}

} // namespace defilade
