#include "core/document/Labels.h"
#include "core/document/Tracing.h"
#include "core/edit/Bridging.h"
#include "core/edit/Contouring.h"
#include "core/edit/WholeLine.h"
#include "core/edit/tools/Knobs.h"
#include "core/terrain/Polyline.h"
#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/InspectorPage.h"
#include "widgets/panels/KnobField.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace defilade {
namespace {

using enum Knob::Kind;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(DrawingPages)
};

class LinePage : public InspectorPage {
public:
    explicit LinePage(Session& edited) : InspectorPage(edited)
    {
        m_cover = addChoiceRow(Text::tr("Cover"), [this](int row) { alter(&Shape::cover, CoverCode(row)); });
        m_fields = addRow({{{"line-width", Text::tr("Width"), Length, 10, 1, 1000},
                            [this](double width) { alter(&Shape::width, Metres{width}); }},
                           {{"line-curved", knobs::smooth().label},
                            [this](double isCurved) { alter(&Shape::smooth, isCurved != 0); }}});
        m_fields << addRow({{{"line-depth", Text::tr("Depth"), Height, 0, 0, 100},
                             [this](double depth) { alter(&Shape::depth, toDecimetres({depth})); }}});
    }

    bool applies() const override { return session.selected<ShapeId>() != ShapeId::None; }

    void refresh() override
    {
        const SharedShape placed = session.document().shapes().value(session.selected<ShapeId>());
        const Shape& shape = placed->shape();
        const auto pieces = int(wholeLineOf(session.document(), session.selected<ShapeId>()).size());
        heading->setText((pieces > 1 ? Text::tr("Line, %1 long, one of %n in a row", nullptr, pieces)
                                     : Text::tr("Line, %1 long"))
                             .arg(distanceText(lengthOf(placed->course()))));
        heading->setToolTip(pieces > 1 ? Text::tr("Edit ▸ Delete the Whole Road or Stream removes them all.")
                                       : QString());
        setItems(*m_cover, listedNames(session.document().catalogue().covers));
        m_cover->setCurrentIndex(int(shape.cover));
        display(m_fields, {shape.width.value, double(shape.smooth), toMetres(shape.depth).value});
    }

private:
    template <typename T>
    void alter(T Shape::* field, const T& value)
    {
        const auto id = session.selected<ShapeId>();
        Shape shape = session.document().shapes().value(id)->shape();
        shape.*field = value;
        session.apply(Text::tr("Change line"), [&](Edit& edit) { reshape(edit, id, shape); });
    }

    QComboBox* m_cover;
    QList<KnobField*> m_fields;
};

class ContourPage : public InspectorPage {
public:
    explicit ContourPage(Session& edited) : InspectorPage(edited)
    {
        Knob height = knobs::level();
        height.id = "contour-height";
        m_fields = addRow({{height, [this](double metres) { raise(toDecimetres({metres})); }}});
        askIn(*m_fields.first());
        form->addRow(noteLabel(Text::tr("Press V to drag its points, or Delete to remove it.")));
    }

    bool applies() const override { return session.selected<ContourId>() != ContourId::None; }

    void refresh() override
    {
        const Contour& contour = *contourOf(session.document(), session.selected<ContourId>());
        heading->setText(contour.isSpot() ? Text::tr("Selected spot height") : Text::tr("Selected contour"));
        display(m_fields, {toMetres(contour.height).value});
    }

private:
    void raise(Decimetres height)
    {
        const auto id = session.selected<ContourId>();
        Contour contour = *contourOf(session.document(), id);
        contour.height = height;
        session.applyAside(Text::tr("Height of a contour"),
                           [&](Edit& edit, Progress& progress) { putContour(edit, id, contour, progress); });
    }

    QList<KnobField*> m_fields;
};

class LabelPage : public InspectorPage {
public:
    explicit LabelPage(Session& edited) : InspectorPage(edited)
    {
        heading->setText(Text::tr("Place name"));
        m_text = addTextRow(Text::tr("Name"), [this](const QString& text) {
            text.isEmpty() ? session.removeSelected() : alter(&Label::text, text);
        });
        m_text->setObjectName("label-text");
        m_text->setMaxLength(Label::longestText);
        m_style =
            addChoiceRow(Text::tr("Style"), [this](int row) { alter(&Label::style, Label::Style(row)); });
        m_style->addItems({Text::tr("Settlement"), Text::tr("Landform"), Text::tr("Water")});
        m_fields = addRow(
            {{{"label-size", Text::tr("Size"), Length, 60, Label::smallest.value, Label::largest.value},
              [this](double size) { alter(&Label::size, Metres{size}); }},
             {{"label-turn", Text::tr("Turn"), Angle, 0, -90, 90},
              [this](double turn) { alter(&Label::turn, Degrees{turn}); }}});
        askIn(*m_text);
    }

    bool applies() const override { return session.selected<LabelId>() != LabelId::None; }

    void refresh() override
    {
        const Label& label = session.document().part<Labels>()->all.at(session.selected<LabelId>());
        display(*m_text, label.text);
        m_style->setCurrentIndex(int(label.style));
        display(m_fields, {label.size.value, label.turn.value});
    }

private:
    template <typename T>
    void alter(T Label::* field, const T& value)
    {
        session.apply(Text::tr("Change place name"), [&, id = session.selected<LabelId>()](Edit& edit) {
            edit.alterPart<Labels>([&](Labels& labels) { labels.all.at(id).*field = value; });
        });
    }

    QLineEdit* m_text;
    QComboBox* m_style;
    QList<KnobField*> m_fields;
};

class TracingPage : public InspectorPage {
public:
    TracingPage(Session& edited, const Toolbox& toolbox) : InspectorPage(edited), m_toolbox(toolbox)
    {
        heading->setText(Text::tr("Tracing image"));
        const auto widen = [this](double width) {
            place(placement().scaled(placement().centre(), Metres{width} / placement().width()));
        };
        const auto turn = [this](double angle) {
            place(placement().turned(placement().centre(), Degrees{angle} - placement().turn()));
        };
        m_fields = addRow({{{"tracing-width", Text::tr("Width"), Length, 3000, 10, 500'000}, widen}});
        m_fields << addRow({{{"tracing-turn", Text::tr("Turn"), Angle, 0, -180, 180}, turn}});
        m_fields << addRow({{{"tracing-opacity", Text::tr("Opacity"), Share, 0.7, 0.05},
                             [this](double opacity) { alter(&Tracing::opacity, opacity); }},
                            {{"tracing-locked", Text::tr("Locked")},
                             [this](double isLocked) { alter(&Tracing::isLocked, isLocked != 0); }}});
    }

    bool applies() const override
    {
        return m_toolbox.current().id.startsWith("tracing") && session.document().part<Tracing>();
    }

    void refresh() override
    {
        const Tracing& tracing = *session.document().part<Tracing>();
        display(m_fields, {placement().width().value, placement().turn().value, tracing.opacity,
                           double(tracing.isLocked)});
        for (KnobField* field : m_fields.first(2))
            field->setEnabled(!tracing.isLocked);
    }

private:
    Placement placement() const { return session.document().part<Tracing>()->placement; }

    void place(const Placement& moved)
    {
        if (moved.isSensible())
            alter(&Tracing::placement, moved);
    }

    template <typename T>
    void alter(T Tracing::* field, const T& value)
    {
        session.apply(Text::tr("Change the tracing image"), [&](Edit& edit) {
            edit.alterPart<Tracing>([&](Tracing& tracing) { tracing.*field = value; });
        });
    }

    const Toolbox& m_toolbox;
    QList<KnobField*> m_fields;
};

} // namespace

QList<InspectorPage*> drawingPages(Session& session, const Toolbox& toolbox)
{
    return {new TracingPage(session, toolbox), new LinePage(session), new ContourPage(session),
            new LabelPage(session)};
}

} // namespace defilade
