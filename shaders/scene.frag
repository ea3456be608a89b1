#version 330 core
// DRAPED: the ground, whose drape is already lit by its hill shading. Otherwise a solid, lit at its vertices.
// TINTED: with an overlay on it.
in vec2 drapeAt;
in vec2 overlayAt;
in vec3 tint;
in float haze;

uniform sampler2D drape;
uniform sampler2D overlay;
uniform vec3 sky;

out vec4 fragment;

void main()
{
#ifdef DRAPED
    vec3 colour = texture(drape, drapeAt).rgb;
#else
    vec3 colour = tint;
#endif
#ifdef TINTED
    vec4 over = texture(overlay, overlayAt);
    colour = colour * (1.0 - over.a) + over.rgb;
#endif
    fragment = vec4(mix(colour, sky, haze), 1.0);
}
