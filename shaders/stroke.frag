#version 330 core
in vec4 tint;
in vec4 stroke;

uniform float opacity;

out vec4 fragment;

void main()
{
    float cover = clamp(stroke.z + 0.5 - abs(stroke.x), 0.0, 1.0);
    if (stroke.w > 0.0)
        cover *= clamp(0.29 * stroke.w + 0.5 - abs(mod(stroke.y, stroke.w) - 0.5 * stroke.w), 0.0, 1.0);
    fragment = vec4(tint.rgb, tint.a * cover * opacity);
}
