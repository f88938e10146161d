/* Compiles a shader with RADV, without a GPU, and prints one of its internal
 * forms.
 *
 *   radv-dump FORM SHADER.spv VERTEX.spv|- [SET:BINDING:TYPE:COUNT]...
 *
 * FORM is "LLVM IR" (with RADV_DEBUG=llvm) or "Assembly". "-" means a compute
 * shader. TYPE is a VkDescriptorType. RADV_FORCE_FAMILY names the chip. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define S(name) VK_STRUCTURE_TYPE_##name
#define OK(call)                                                               \
  if ((call) < 0)                                                              \
  return fprintf(stderr, "failed: %s\n", #call), 1
#define PROC(name) ((PFN_##name)vkGetDeviceProcAddr(device, #name))
enum { SETS = 8, BINDINGS = 128, TARGETS = 8, FORMS = 8 };
static VkDevice device;

static VkPipelineShaderStageCreateInfo stage(const char *path,
                                             VkShaderStageFlagBits kind) {
  static uint32_t words[1 << 20];
  FILE *file = fopen(path, "rb");
  if (!file)
    perror(path), exit(1);
  VkShaderModuleCreateInfo module = {
      S(SHADER_MODULE_CREATE_INFO), .pCode = words,
      .codeSize = fread(words, 1, sizeof words, file)};
  VkPipelineShaderStageCreateInfo info = {S(PIPELINE_SHADER_STAGE_CREATE_INFO),
                                          .stage = kind, .pName = "main"};
  vkCreateShaderModule(device, &module, NULL, &info.module);
  fclose(file);
  return info;
}

static int compile(int argc, char **argv) {
  const char *form = argv[0];
  static VkDescriptorSetLayoutBinding bindings[SETS][BINDINGS];
  uint32_t used[SETS] = {0}, sets = 0;
  for (int i = 3; i < argc; i++) {
    unsigned set, binding, type, size;
    if (sscanf(argv[i], "%u:%u:%u:%u", &set, &binding, &type, &size) != 4 ||
        set >= SETS || used[set] == BINDINGS)
      return fprintf(stderr, "bad binding %s\n", argv[i]), 2;
    bindings[set][used[set]++] = (VkDescriptorSetLayoutBinding){
        binding, type, size, VK_SHADER_STAGE_ALL};
    if (set >= sets)
      sets = set + 1;
  }
  VkDescriptorSetLayout layouts[SETS];
  for (uint32_t i = 0; i < sets; i++)
    OK(vkCreateDescriptorSetLayout(
        device,
        &(VkDescriptorSetLayoutCreateInfo){S(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                           NULL, 0, used[i], bindings[i]},
        NULL, &layouts[i]));
  VkPipelineLayout layout;
  OK(vkCreatePipelineLayout(
      device,
      &(VkPipelineLayoutCreateInfo){
          S(PIPELINE_LAYOUT_CREATE_INFO), NULL, 0, sets, layouts, 1,
          &(VkPushConstantRange){VK_SHADER_STAGE_ALL, 0, 256}},
      NULL, &layout));

  VkPipeline pipeline;
  VkPipelineCreateFlags capture =
      VK_PIPELINE_CREATE_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR;
  int compute = !strcmp(argv[2], "-");
  if (compute) {
    OK(vkCreateComputePipelines(
        device, NULL, 1,
        &(VkComputePipelineCreateInfo){
            S(COMPUTE_PIPELINE_CREATE_INFO), NULL, capture,
            stage(argv[1], VK_SHADER_STAGE_COMPUTE_BIT), layout},
        NULL, &pipeline));
  } else {
    VkFormat formats[TARGETS];
    VkPipelineColorBlendAttachmentState blends[TARGETS];
    for (int i = 0; i < TARGETS; i++)
      formats[i] = VK_FORMAT_R8G8B8A8_UNORM,
      blends[i] = (VkPipelineColorBlendAttachmentState){.colorWriteMask = 15};
    VkPipelineShaderStageCreateInfo stages[] = {
        stage(argv[2], VK_SHADER_STAGE_VERTEX_BIT),
        stage(argv[1], VK_SHADER_STAGE_FRAGMENT_BIT)};
    VkGraphicsPipelineCreateInfo info = {
        S(GRAPHICS_PIPELINE_CREATE_INFO),
        &(VkPipelineRenderingCreateInfo){S(PIPELINE_RENDERING_CREATE_INFO),
                                         NULL, 0, TARGETS, formats,
                                         VK_FORMAT_D32_SFLOAT},
        capture,
        2,
        stages,
        &(VkPipelineVertexInputStateCreateInfo){
            S(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO)},
        &(VkPipelineInputAssemblyStateCreateInfo){
            S(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
            .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
        NULL,
        &(VkPipelineViewportStateCreateInfo){
            S(PIPELINE_VIEWPORT_STATE_CREATE_INFO), NULL, 0, 1,
            &(VkViewport){0, 0, 64, 64, 0, 1}, 1,
            &(VkRect2D){{0, 0}, {64, 64}}},
        &(VkPipelineRasterizationStateCreateInfo){
            S(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1},
        &(VkPipelineMultisampleStateCreateInfo){
            S(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
            .rasterizationSamples = 1},
        &(VkPipelineDepthStencilStateCreateInfo){
            S(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO), NULL, 0, 1, 1,
            VK_COMPARE_OP_LESS},
        &(VkPipelineColorBlendStateCreateInfo){
            S(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO),
            .attachmentCount = TARGETS, .pAttachments = blends},
        .layout = layout};
    OK(vkCreateGraphicsPipelines(device, NULL, 1, &info, NULL, &pipeline));
  }

  VkPipelineExecutableInfoKHR which = {S(PIPELINE_EXECUTABLE_INFO_KHR), NULL,
                                       pipeline, compute ? 0 : 1};
  VkPipelineExecutableInternalRepresentationKHR forms[FORMS];
  for (int i = 0; i < FORMS; i++)
    forms[i] = (VkPipelineExecutableInternalRepresentationKHR){
        S(PIPELINE_EXECUTABLE_INTERNAL_REPRESENTATION_KHR), .dataSize = 1 << 24,
        .pData = calloc(1, 1 << 24)};
  uint32_t count = FORMS;
  OK(PROC(vkGetPipelineExecutableInternalRepresentationsKHR)(device, &which,
                                                             &count, forms));
  for (uint32_t i = 0; i < count; i++)
    if (!strcmp(forms[i].name, form))
      return fputs(forms[i].pData, stdout) < 0;
  return fprintf(stderr, "no form named %s\n", form), 1;
}

int main(int argc, char **argv) {
  if (argc < 4)
    return fprintf(stderr, "usage: see the top of radv-dump.c\n"), 2;
  VkInstance instance;
  VkPhysicalDevice gpu;
  uint32_t count = 1;
  VkApplicationInfo app = {S(APPLICATION_INFO),
                           .apiVersion = VK_API_VERSION_1_3};
  OK(vkCreateInstance(&(VkInstanceCreateInfo){S(INSTANCE_CREATE_INFO),
                                              .pApplicationInfo = &app},
                      NULL, &instance));
  OK(vkEnumeratePhysicalDevices(instance, &count, &gpu));
  VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR feature = {
      S(PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR),
      .pipelineExecutableInfo = 1};
  VkDeviceQueueCreateInfo queue = {S(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  OK(vkCreateDevice(
      gpu,
      &(VkDeviceCreateInfo){
          S(DEVICE_CREATE_INFO), &feature, 0, 1, &queue, 0, NULL, 1,
          (const char *[]){"VK_KHR_pipeline_executable_properties"}},
      NULL, &device));
  return compile(argc - 1, argv + 1);
}
