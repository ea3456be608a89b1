#version 330 core
in vec3 tint;
in float haze;

uniform vec3 sky;

out vec4 fragment;

void main()
{
    fragment = vec4(mix(tint, sky, haze), 1.0);
}
